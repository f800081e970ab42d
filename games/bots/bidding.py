"""Bidding by the count: what the hand should reach, and how much the seat makes that worth."""

from enum import IntEnum

from games.bots import counting
from games.engine import actions
from games.engine.actions import Action
from games.engine.state import Common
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
    Spot.OPENING: -55,
    Spot.STICKING_THEM: -65,
    Spot.SAVING_PARTNER: 20,
    Spot.OVER_PARTNER: -45,
    Spot.OVER_THEM: -35,
    Spot.OVER_THEM_WITH_HELP: 15,
    Spot.ALONE: 20,
}


def spot(state: Common, seat: int, bidder: int, partner_has_bid: bool) -> Spot:
    """Return where a seat would stand with `bidder` holding the bid (-1 before anyone does)."""
    rules = state.rules
    if not counting.has_partner(rules):
        return Spot.ALONE
    if bidder < 0:
        if rules.dealer_is_stuck and rules.side(seat) == rules.side(state.dealer):
            return Spot.SAVING_PARTNER
        last_word = rules.dealer_is_stuck and rules.left_of(seat) == state.dealer
        return Spot.STICKING_THEM if last_word else Spot.OPENING
    if rules.side(bidder) == rules.side(seat):
        return Spot.OVER_PARTNER
    return Spot.OVER_THEM_WITH_HELP if partner_has_bid else Spot.OVER_THEM


def limit(view: SeatView) -> int:
    """The highest bid worth making from this seat, given the bidding so far."""
    rules, cards = view.rules, view.cards
    suit = counting.best_suit(cards, rules)
    count = counting.hand_worth(cards, suit, rules) + counting.help_expected(cards, suit, rules)
    partner = rules.left_of(view.seat, rules.sides)
    helped = any(call.amount for call in view.calls if call.seat == partner)
    return count + STRETCH[spot(view, view.seat, view.bidder, helped)] + _for_the_game(view)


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
