"""One two-handed hand, from the deal to the score."""

from dataclasses import dataclass, fields, replace
from typing import TypeVar

from games.engine.actions import Action
from games.engine.cards import Card, Cards, in_order, without
from games.engine.common_state import NOBODY, Phase
from games.engine.deal import Deal
from games.engine.errors import Illegal
from games.engine.meld import Combination, Meld
from games.engine.rules import Rules
from games.engine.scoring import SideTotals, without_bidding
from games.engine.standing import Standing
from games.engine.tricks import Play, taken
from games.engine.two_hand import melding
from games.engine.two_hand.legal_moves import legal_actions, refusal
from games.engine.two_hand.public_state import TwoHandPublic
from games.engine.two_hand.seat_view import TwoHandView

_PUBLIC = tuple(field.name for field in fields(TwoHandPublic))
T = TypeVar("T")


@dataclass(frozen=True, kw_only=True)
class TwoHandState(TwoHandPublic):
    """Everything, hidden cards included. Players and pages get a TwoHandView instead."""

    deal: Deal
    held: tuple[Cards, ...]  # melded or not
    drawn: Cards = ("", "")  # by seat, until it next plays
    actions: tuple[Action, ...] = ()

    @classmethod
    def begin(cls, rules: Rules, deal: Deal, standing: Standing | None = None) -> "TwoHandState":
        standing, turned = standing or Standing.opening(rules), deal.stock[-1]
        hand = cls(
            rules=rules,
            dealer=deal.dealer,
            scores=standing.scores,
            hands_played=standing.hands,
            turn=deal.dealer,
            trump=turned[1],
            melds=(Meld(), Meld()),
            stock_left=len(deal.stock),
            turned=turned,
            deal=deal,
            held=tuple(map(in_order, deal.hands)),
        )
        if turned == hand.dix:
            hand = hand._scoring(Combination("Dix turned up", rules.dix[0], (turned,)), (turned,))
        return replace(hand, turn=rules.left_of(deal.dealer))

    @property
    def legal(self) -> list[Action]:
        return legal_actions(self, self.held[self.turn])

    def as_dealt(self) -> "TwoHandState":
        return self.begin(self.rules, self.deal, self.standing)

    def view(self, seat: int) -> TwoHandView:
        return TwoHandView(
            **{name: getattr(self, name) for name in _PUBLIC},
            seat=seat,
            cards=() if seat == NOBODY else self.held[seat],
            counts=tuple(map(len, self.held)),
            drawn="" if seat == NOBODY else self.drawn[seat],
            deal=self.deal if self.result else None,
        )

    def apply(self, action: Action) -> "TwoHandState":
        """Make a move for the seat on turn, or raise Illegal with the reason."""
        if reason := refusal(self, self.held[self.turn], action):
            raise Illegal(reason)
        hand = replace(self, actions=(*self.actions, action))
        match action.verb:
            case "play":
                return hand._play(*action.cards)
            case "meld":
                return hand._meld(action.cards)
            case "dix":
                return hand._dix()
            case _:
                return hand._draw()

    def _play(self, card: Card) -> "TwoHandState":
        table = melding.after_playing(card, self.tables[self.turn])
        hand = replace(
            self._no_longer_in_hand((card,) if table == self.tables[self.turn] else ()),
            held=self._with_own(self.held, without(self.held[self.turn], [card])),
            tables=self._with_own(self.tables, table),
            drawn=self._with_own(self.drawn, ""),
            trick=(*self.trick, Play(self.turn, card)),
            turn=self.rules.left_of(self.turn),
        )
        return hand._take_trick() if self.trick else hand

    def _take_trick(self) -> "TwoHandState":
        trick = taken(self.trick, self.trump, self.rules, is_last=not any(self.held))
        phase = Phase.MELD if self.stock_left else Phase.PLAY
        hand = replace(self, phase=phase, trick=(), tricks=(*self.tricks, trick), turn=trick.winner)
        if any(self.held):
            return hand
        totals = [SideTotals(hand.meld_of(seat), hand.taken_by(seat)) for seat in (0, 1)]
        return replace(hand, phase=Phase.OVER, result=without_bidding(totals))

    def _meld(self, cards: Cards) -> "TwoHandState":
        pattern = self.pattern_of(cards)
        hand = self._laying(
            melding.lay(pattern, self.held[self.turn], self.tables[self.turn]),
            Combination(pattern.name.capitalize(), pattern.points, cards),
        )
        return replace(hand, declared=(*self.declared, "meld"))

    def _dix(self) -> "TwoHandState":
        dix = Combination("Dix", self.rules.dix[0], (self.dix,))
        hand = replace(self, declared=(*self.declared, "dix"))
        if self.turned == self.dix:
            return hand._laying((*self.tables[self.turn], melding.Melded(self.dix)), dix)
        cards = in_order((*without(self.held[self.turn], dix.cards), self.turned))
        return replace(
            hand._scoring(dix, dix.cards),
            turned=self.dix,
            held=self._with_own(self.held, cards),
            seen_in_hand=self._with_own(self.seen_in_hand, (self.turned,)),
            drawn=self._with_own(self.drawn, self.turned),
        )

    def _draw(self) -> "TwoHandState":
        left = self.stock_left - 2
        first, second = (*self.deal.stock[:-1], self.turned)[-self.stock_left :][:2]
        drawn = self._with_own((second, second), first)
        held = tuple(in_order((*cards, card)) for cards, card in zip(self.held, drawn, strict=True))
        hand = replace(self, phase=Phase.PLAY, stock_left=left, held=held, drawn=drawn, declared=())
        if left:
            return hand
        # The last two cards are shown, and the melded ones go back into the hand.
        shown = tuple(
            (*self.seen_in_hand[seat], drawn[seat], *(melded.card for melded in self.tables[seat]))
            for seat in (0, 1)
        )
        return replace(hand, last_draw=drawn, tables=((), ()), seen_in_hand=shown)

    def _laying(self, table: melding.Table, combination: Combination) -> "TwoHandState":
        from_hand = tuple(melded.card for melded in table[len(self.tables[self.turn]) :])
        hand = self._no_longer_in_hand(from_hand)._scoring(combination, from_hand)
        return replace(hand, tables=self._with_own(self.tables, table))

    def _scoring(self, combination: Combination, new_cards: Cards) -> "TwoHandState":
        was = self.melds[self.turn]
        meld = Meld(
            (*was.combinations, combination),
            was.points + combination.points,
            in_order(was.cards + new_cards),
        )
        return replace(self, melds=self._with_own(self.melds, meld))

    def _no_longer_in_hand(self, leaving: Cards) -> "TwoHandState":
        """A card that leaves the hand is taken to be the copy that was seen to go in."""
        shown = self.seen_in_hand[self.turn]
        rest = without(shown, set(leaving) & set(shown))
        return replace(self, seen_in_hand=self._with_own(self.seen_in_hand, rest))

    def _with_own(self, by_seat: tuple[T, ...], own: T) -> tuple[T, ...]:
        """Return both seats' values, with a new one for the seat on turn."""
        return (own, by_seat[1]) if self.turn == 0 else (by_seat[0], own)
