"""Moves that would annoy a partner unless they gain enough. Worse ones are in blunders.py."""

from collections import Counter

from games.bots.heuristics import bidding
from games.bots.heuristics.trick_odds import TrickOdds
from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import STRENGTH, Card
from games.engine.common_state import Phase
from games.engine.seat_view import SeatView
from games.engine.tricks import Play, beats, winning

PASSING_A_GOOD_HAND = 6  # breaches; it often pays, but makes a dull game
RISKING_THE_TEN = 2  # it often gains a little, but a partner remembers each one that is lost
# Chances of taking the trick, in thousandths.
AS_GOOD_AS_WON = 750
AS_GOOD_AS_LOST = 150


def breaches(view: SeatView, moves: list[Action]) -> Counter[Action]:
    """Count the breaches of etiquette in each of these moves."""
    if view.phase == Phase.BIDDING:
        too_modest = (
            bidding.partner_is_still_bidding(view) and bidding.limit(view) < view.lowest_bid
        )
        if _over_partner(view) or too_modest:
            return Counter(move for move in moves if move.amount)
        return Counter({actions.PASS: PASSING_A_GOOD_HAND * bidding.passes_a_good_hand(view, by=0)})
    if view.phase != Phase.PLAY:
        return Counter()
    odds, cards = TrickOdds(view), [move.cards[0] for move in moves if move.verb == "play"]
    return Counter({actions.play(card): _in_card(view, odds, card, cards) for card in cards})


def _in_card(view: SeatView, odds: TrickOdds, card: Card, allowed: list[Card]) -> int:
    if _risks_the_ten(view, odds, card):
        return RISKING_THE_TEN
    return int(
        _does_the_bidders_work(view, card)
        or _misplaces_a_counter(view, odds, card, allowed)
        or _wastes_a_card(view, card, allowed)
    )


def _over_partner(view: SeatView) -> bool:
    return bidding.own_position(view) == bidding.BiddingPosition.OVER_PARTNER


def _wins(view: SeatView, card: Card) -> bool:
    return not view.trick or beats(card, winning(view.trick, view.trump).card, view.trump)


def _does_the_bidders_work(view: SeatView, card: Card) -> bool:
    is_defending = not view.allied(view.seat, view.bidder) and not view.rules.defenders_are_rivals
    return card == "A" + view.trump and not view.trick and is_defending


def _risks_the_ten(view: SeatView, odds: TrickOdds, card: Card) -> bool:
    """Whether this is a ten played ahead of its own ace, with the other ace perhaps behind."""
    ace, rules = "A" + card[1], view.rules
    if card[0] != "T" or ace not in view.cards or not _wins(view, card):
        return False
    if view.trick and card[1] != view.trick[0].card[1]:
        return False
    behind = (rules.left_of(view.seat, n) for n in range(1, rules.seats - len(view.trick)))
    return any(odds.holds_any(seat, [ace]) for seat in behind if not view.allied(view.seat, seat))


def _misplaces_a_counter(view: SeatView, odds: TrickOdds, card: Card, allowed: list[Card]) -> bool:
    """Whether it gives the other side a counter, or keeps a spare one from the partner's trick."""
    if _wins(view, card) or view.rules.defenders_are_rivals:
        return False
    worth, counter = view.rules.worth, view.rules.worth["TS"]
    chance = odds.we_take((*view.trick, Play(view.seat, card)))
    if worth[card] >= counter:
        return chance <= AS_GOOD_AS_LOST and any(worth[other] < counter for other in allowed)
    spare = (
        other for other in allowed if worth[other] >= counter and not odds.is_highest_left(other)
    )
    return chance >= AS_GOOD_AS_WON and any(spare)


def _wastes_a_card(view: SeatView, card: Card, allowed: list[Card]) -> bool:
    """Whether it can't win, and a lower card of its suit would put as much in the trick."""
    worth = view.rules.worth
    alike = (other for other in allowed if other[1] == card[1] and worth[other] == worth[card])
    return not _wins(view, card) and any(STRENGTH[other] < STRENGTH[card] for other in alike)
