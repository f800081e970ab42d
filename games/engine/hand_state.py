"""One hand from the deal to the score, in the games with an auction."""

from dataclasses import dataclass, fields, replace

from games.engine import scoring
from games.engine.actions import Action
from games.engine.cards import Card, Cards, Suit, in_order, without
from games.engine.common_state import NOBODY, Phase
from games.engine.deal import Deal
from games.engine.errors import Illegal
from games.engine.legal_moves import legal_actions, refusal
from games.engine.meld import Meld, best_meld, count_meld, nameable_suits
from games.engine.public_state import Call, PublicState
from games.engine.result import Outcome, Result, Shortfall
from games.engine.rules import Rules
from games.engine.seat_view import SeatView
from games.engine.standing import Standing
from games.engine.tricks import Play, taken

_PUBLIC = tuple(field.name for field in fields(PublicState))


@dataclass(frozen=True, kw_only=True)
class HandState(PublicState):
    """Everything, hidden cards included. Players and pages get a SeatView instead."""

    deal: Deal
    held: tuple[Cards, ...]
    buried: Cards = ()
    given: Cards = ()  # to the bidder
    returned: Cards = ()
    actions: tuple[Action, ...] = ()

    @classmethod
    def begin(cls, rules: Rules, deal: Deal, standing: Standing | None = None) -> "HandState":
        standing = standing or Standing.opening(rules)
        return cls(
            rules=rules,
            dealer=deal.dealer,
            scores=standing.scores,
            chips=standing.chips,
            hands_played=standing.hands,
            turn=rules.left_of(deal.dealer),
            melds=(Meld(),) * rules.seats,
            deal=deal,
            held=tuple(map(in_order, deal.hands)),
        )

    @property
    def legal(self) -> list[Action]:
        return legal_actions(self, self.held[self.turn])

    def as_dealt(self) -> "HandState":
        return self.begin(self.rules, self.deal, self.standing)

    def view(self, seat: int) -> SeatView:
        over = self.phase == Phase.OVER
        saw_the_pass = over or (seat != NOBODY and self.allied(seat, self.bidder))
        return SeatView(
            **{name: getattr(self, name) for name in _PUBLIC},
            seat=seat,
            cards=() if seat == NOBODY else self.held[seat],
            counts=tuple(map(len, self.held)),
            buried=self.buried if over or seat == self.bidder else (),
            given=self.given if saw_the_pass else (),
            returned=self.returned if saw_the_pass else (),
            deal=self.deal if over else None,
        )

    def apply(self, action: Action) -> "HandState":
        """Make a move for the seat on turn, or raise Illegal with the reason."""
        if reason := refusal(self, self.held[self.turn], action):
            raise Illegal(reason)
        hand = replace(self, actions=(*self.actions, action))
        match action.verb:
            case "play":
                return hand._play(*action.cards)
            case "bid" | "pass":
                return hand._call(action.amount)
            case "bury":
                return hand._bury(action.cards)
            case "trump":
                return hand._name_trump(action.suit)
            case "give":
                return hand._give(action.cards)
            case "redeal":
                return hand._end(scoring.void(self.rules, Outcome.REDEALT))
            case "throw-in":
                return hand._end(scoring.unplayed(self.rules, hand.contract, hand.totals))
            case "moon":
                return replace(hand, moon=True)
            case "concede":
                return hand._concede()
            case _:
                return replace(hand, phase=Phase.PLAY, turn=self.bidder)

    def _call(self, amount: int) -> "HandState":
        hand = replace(self, calls=(*self.calls, Call(self.turn, amount)))
        if amount:
            hand = replace(hand, bid=amount, bidder=self.turn)
        clockwise = (self.rules.left_of(self.turn, n + 1) for n in range(self.rules.seats))
        still_in = [seat for seat in clockwise if seat not in hand.passed]
        if not still_in:
            return hand._end(scoring.void(self.rules, Outcome.PASSED_OUT))
        hand = replace(hand, turn=still_in[0])
        return hand._win_bid() if still_in == [hand.bidder] else hand

    def _win_bid(self) -> "HandState":
        rules, cards = self.rules, self.held[self.bidder]
        if not nameable_suits(cards, rules):
            hand = self._melded()
            return hand._set_unplayed(Shortfall.NO_MARRIAGE)
        if not rules.widow:
            return replace(self, phase=Phase.TRUMP)
        hand = self._show_dealt_meld() if rules.meld_alone_can_win else self
        if hand._meld_wins():
            return hand._settle(Outcome.MADE_ON_MELD)
        widow = in_order(self.deal.widow)
        held = self._holding(in_order(cards + widow))
        return replace(hand, phase=Phase.BURY, widow=widow, held=held)

    def _show_dealt_meld(self) -> "HandState":
        rules, cards = self.rules, self.held[self.bidder]
        meld, trump = best_meld(cards, rules), ""
        # Spades pay double, so they are taken as trump whenever their meld wins at once.
        if rules.spades_pay_double and count_meld(cards, "S", rules).points >= self.bid:
            meld, trump = count_meld(cards, "S", rules), "S"
        melds = tuple(meld if seat == self.bidder else m for seat, m in enumerate(self.melds))
        return replace(self, dealt_meld=meld, melds=melds, trump=trump)

    def _bury(self, cards: Cards) -> "HandState":
        held = self._holding(without(self.held[self.turn], cards))
        return replace(self, phase=Phase.TRUMP, held=held, buried=in_order(cards))

    def _name_trump(self, suit: Suit) -> "HandState":
        hand = replace(self, trump=suit)
        if self.rules.cards_passed:
            return replace(hand, phase=Phase.GIVE, turn=self.rules.partner_of(self.bidder))
        return hand._show_meld()

    def _give(self, cards: Cards) -> "HandState":
        held, receiver = list(self.held), self.rules.partner_of(self.turn)
        held[self.turn] = without(held[self.turn], cards)
        held[receiver] = in_order(held[receiver] + cards)
        hand = replace(self, held=tuple(held), turn=self.bidder)
        if receiver == self.bidder:
            return replace(hand, given=in_order(cards))
        return replace(hand, returned=in_order(cards))._show_meld()

    def _melded(self) -> "HandState":
        melds = tuple(
            count_meld(cards, self.trump, self.rules)
            if seat == self.bidder or not self.rules.only_bidder_melds
            else Meld()
            for seat, cards in enumerate(self.held)
        )
        return replace(self, phase=Phase.PLAY, melds=melds)

    def _show_meld(self) -> "HandState":
        hand = self._melded()
        if hand._meld_wins():
            return hand._settle(Outcome.MADE_ON_MELD)
        if reason := scoring.shortfall(self.rules, hand.contract, hand.totals):
            return hand._set_unplayed(reason)
        if self.rules.concessions:
            return replace(hand, phase=Phase.CONCESSION, turn=self.rules.left_of(self.bidder))
        return hand

    def _concede(self) -> "HandState":
        if self.turn == self.bidder:
            return self._settle(Outcome.SINGLE_BETE)
        hand = replace(self, conceded=(*self.conceded, self.turn))
        if len(hand.conceded) == self.rules.seats - 1:
            return hand._settle(Outcome.DEFENDERS_CONCEDED)
        return replace(hand, turn=self.rules.left_of(self.turn))

    def _play(self, card: Card) -> "HandState":
        rules = self.rules
        held = self._holding(without(self.held[self.turn], [card]))
        plays = (*self.trick, Play(self.turn, card))
        if len(plays) < rules.seats:
            return replace(self, held=held, trick=plays, turn=rules.left_of(self.turn))
        last = not any(held)
        trick = taken(plays, self.trump, rules, is_last=last)
        hand = replace(self, held=held, trick=(), tricks=(*self.tricks, trick), turn=trick.winner)
        return hand._score() if last else hand

    def _score(self) -> "HandState":
        totals, bidders = self.totals, self.rules.side(self.bidder)
        with_buried = totals[bidders].trick_points + self.rules.count(self.buried)
        totals[bidders] = totals[bidders]._replace(trick_points=with_buried)
        return self._end(scoring.played_out(self.rules, self.contract, totals))

    def _holding(self, cards: Cards) -> tuple[Cards, ...]:
        """Return everyone's cards, with new ones for the seat on turn."""
        return (*self.held[: self.turn], cards, *self.held[self.turn + 1 :])

    def _meld_wins(self) -> bool:
        return self.rules.meld_alone_can_win and self.melds[self.bidder].points >= self.bid

    def _settle(self, outcome: Outcome) -> "HandState":
        return self._end(scoring.for_chips(self.rules, self.contract, outcome))

    def _set_unplayed(self, reason: Shortfall) -> "HandState":
        return self._end(scoring.unplayed(self.rules, self.contract, self.totals, reason))

    def _end(self, result: Result) -> "HandState":
        return replace(self, phase=Phase.OVER, result=result)
