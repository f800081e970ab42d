"""Bidding by the count: what the hand should reach, and how much the seat makes that worth."""

from enum import IntEnum

from games.bots import counting
from games.engine import actions
from games.engine.actions import Action
from games.engine.state import Call, Common
from games.engine.view import SeatView

ROUND_BID = 50  # people jump to round numbers, and that is where the chips go up
JUMP_RESERVE = 40  # a jump stays this far below the limit
TO_SAVE_THE_GAME = 30


class Spot(IntEnum):
    """Where a player stands in the bidding, which decides what passing would be worth."""

    OPENING = 0
    STICKING_THEM = 1  # a pass leaves the other side's dealer stuck
    SAVING_PARTNER = 2  # a pass may leave the partner stuck
    OVER_PARTNER = 3
    OVER_THEM = 4
    OVER_THEM_WITH_HELP = 5  # the partner has bid too
    ALONE = 6


# How far beyond its count a hand is worth bidding from each spot.
STRETCH = {
    Spot.OPENING: -30,
    Spot.STICKING_THEM: -40,
    Spot.SAVING_PARTNER: 15,
    Spot.OVER_PARTNER: -70,
    Spot.OVER_THEM: -5,
    Spot.OVER_THEM_WITH_HELP: 15,
    Spot.ALONE: -10,
}


def spot(state: Common, seat: int, calls: tuple[Call, ...]) -> Spot:
    """Return where a seat stands after these calls."""
    rules = state.rules
    if not counting.has_partner(rules):
        return Spot.ALONE
    ours = [rules.side(call.seat) == rules.side(seat) for call in calls if call.amount]
    if not ours:
        if rules.dealer_is_stuck and rules.side(seat) == rules.side(state.dealer):
            return Spot.SAVING_PARTNER
        last_word = rules.dealer_is_stuck and rules.left_of(seat) == state.dealer
        return Spot.STICKING_THEM if last_word else Spot.OPENING
    if ours[-1]:
        return Spot.OVER_PARTNER
    partner = rules.left_of(seat, rules.sides)
    helped = any(call.amount for call in calls if call.seat == partner)
    return Spot.OVER_THEM_WITH_HELP if helped else Spot.OVER_THEM


def limit(view: SeatView) -> int:
    """The highest bid worth making from this seat, given the bidding so far."""
    rules, cards = view.rules, view.cards
    suit = counting.best_suit(cards, rules)
    count = counting.hand_worth(cards, suit, rules) + counting.help_expected(cards, suit, rules)
    return count + STRETCH[spot(view, view.seat, view.calls)] + _for_the_game(view)


def _for_the_game(view: SeatView) -> int:
    """Stretch to take the bid from a side that would go out on it."""
    if not view.bid or not view.rules.target:
        return 0
    ours, theirs = (view.scores[view.rules.side(seat)] for seat in (view.seat, view.bidder))
    return TO_SAVE_THE_GAME * (theirs + view.bid >= view.rules.target > ours)


def call(view: SeatView) -> Action:
    highest = min(limit(view), view.rules.highest_bid)
    if view.lowest_bid > highest:
        return actions.PASS
    # A jump shortens a fight, or raises the stakes. Otherwise it only adds to the risk.
    fighting = view.bid and not view.allied(view.seat, view.bidder)
    if fighting or view.rules.starting_chips:
        jump = (highest - JUMP_RESERVE) // ROUND_BID * ROUND_BID
        if not view.rules.starting_chips:
            jump = min(jump, (view.lowest_bid // ROUND_BID + 1) * ROUND_BID)
        return actions.bid(max(view.lowest_bid, jump))
    return actions.bid(view.lowest_bid)
