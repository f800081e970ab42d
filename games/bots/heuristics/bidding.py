"""Bidding: up to a limit, which is the hand's value adjusted for the bidder's position."""

from enum import IntEnum
from itertools import pairwise

from games.bots.heuristics import game_score, hand_value, meld_bids
from games.engine import actions
from games.engine.actions import Action
from games.engine.bid_signals import signal_from
from games.engine.cards import SUITS
from games.engine.meld import count_meld, nameable_suits
from games.engine.public_state import PublicState
from games.engine.seat_view import SeatView

ROUND_BID = 50  # people jump to round numbers, and that is where the chips go up
JUMP_RESERVE = 40  # a jump stays this far below the limit


class BiddingPosition(IntEnum):
    """Where a player stands in the bidding, which decides what passing would be worth."""

    OPENING = 0
    BEFORE_THEIR_DEALER = 1  # a pass leaves the other side's dealer stuck
    SAVING_PARTNER = 2  # a pass may leave the partner stuck
    OVER_PARTNER = 3
    OVER_THEM = 4
    OVER_THEM_WITH_HELP = 5  # the partner has bid too
    FOR_CHIPS = 6


# Points added to the hand's value in each position. Like the other figures here, they are
# judgments checked in the arena, not fitted.
LIMIT_ADJUSTMENTS = {
    BiddingPosition.OPENING: -55,
    BiddingPosition.BEFORE_THEIR_DEALER: -65,
    BiddingPosition.SAVING_PARTNER: 20,
    BiddingPosition.OVER_PARTNER: -45,
    BiddingPosition.OVER_THEM: -35,
    BiddingPosition.OVER_THEM_WITH_HELP: 15,
    BiddingPosition.FOR_CHIPS: 20,
}
AMONG_RIVALS = 20  # added besides, since a hand played alone is easier to count
_FOR_OUR_SIDE_EITHER_WAY = (BiddingPosition.SAVING_PARTNER, BiddingPosition.OVER_PARTNER)
_THEY_HOLD_IT = (
    BiddingPosition.OVER_THEM,
    BiddingPosition.OVER_THEM_WITH_HELP,
    BiddingPosition.FOR_CHIPS,
)


def position_of(state: PublicState, seat: int, bidder: int, helped: bool) -> BiddingPosition:
    """Return where a seat would stand with `bidder` holding the bid (-1 before anyone does)."""
    rules = state.rules
    if rules.is_for_chips:
        return BiddingPosition.FOR_CHIPS
    if bidder < 0:
        if rules.dealer_is_stuck and rules.side(seat) == rules.side(state.dealer):
            return BiddingPosition.SAVING_PARTNER
        dealer_is_next = rules.dealer_is_stuck and rules.left_of(seat) == state.dealer
        return BiddingPosition.BEFORE_THEIR_DEALER if dealer_is_next else BiddingPosition.OPENING
    if rules.side(bidder) == rules.side(seat):
        return BiddingPosition.OVER_PARTNER
    has_help = helped and rules.has_partners
    return BiddingPosition.OVER_THEM_WITH_HELP if has_help else BiddingPosition.OVER_THEM


def limit_adjustment(state: PublicState, seat: int, where: BiddingPosition) -> int:
    """Points to add to the hand's value to get the bid limit."""
    rules = state.rules
    usual = LIMIT_ADJUSTMENTS[where] + (AMONG_RIVALS if rules.defenders_are_rivals else 0)
    adjustment = hand_value.scaled(usual, rules)
    if where not in _FOR_OUR_SIDE_EITHER_WAY:
        adjustment += game_score.bid_adjustment(state, seat, where in _THEY_HOLD_IT)
    # A pass or a partner's meld helps whichever of the two names trump, so it isn't counted here.
    if where == BiddingPosition.OVER_PARTNER and (rules.cards_passed or rules.has_meld_bids):
        return adjustment
    adjustment += meld_bids.meld_expected(state, rules.partner_of(seat))
    takes_partners_widow = where == BiddingPosition.OVER_PARTNER and rules.widow
    return adjustment if takes_partners_widow else adjustment + hand_value.new_cards_help(rules)


def partner_has_bid(view: SeatView) -> bool:
    return any(call.amount for call in view.calls if call.seat == view.rules.partner_of(view.seat))


def own_position(view: SeatView) -> BiddingPosition:
    return position_of(view, view.seat, view.bidder, partner_has_bid(view))


def partner_is_still_bidding(view: SeatView) -> bool:
    """Whether cards are passed, the others hold the bid, and a partner who bid is still in."""
    still_in = view.rules.partner_of(view.seat) not in view.passed
    return (
        bool(view.rules.cards_passed)
        and still_in
        and own_position(view) == BiddingPosition.OVER_THEM_WITH_HELP
    )


def limit(view: SeatView) -> int:
    """The highest bid worth making from this seat, given the bidding so far."""
    rules, cards = view.rules, view.cards
    suit = hand_value.best_trump(cards, rules)
    partners_meld = meld_bids.meld_expected(view, rules.partner_of(view.seat))
    to_come = partners_meld + hand_value.new_cards_help(rules)
    if not suit or count_meld(cards, suit, rules).points + to_come < rules.least_meld:
        return 0
    count = hand_value.hand_worth(cards, suit, rules) + hand_value.fit(cards, suit, rules)
    where = BiddingPosition.OVER_THEM if partner_is_still_bidding(view) else own_position(view)
    return count + limit_adjustment(view, view.seat, where)


def _meld_for_either_partner(view: SeatView) -> int:
    """Meld beyond the usual that needs no trump. It helps a stuck partner just as much."""
    if own_position(view) != BiddingPosition.SAVING_PARTNER:
        return 0
    plain = count_meld(view.cards, "", view.rules).points
    return max(0, plain - hand_value.partners_meld(view.rules))


def must_save_partner(view: SeatView) -> bool:
    """Whether the hand is worth the lowest bid, and a pass might leave the partner stuck."""
    adjustment = hand_value.scaled(LIMIT_ADJUSTMENTS[BiddingPosition.SAVING_PARTNER], view.rules)
    saving = own_position(view) == BiddingPosition.SAVING_PARTNER and not view.dealer_stuck
    return saving and limit(view) - adjustment - _meld_for_either_partner(view) >= view.lowest_bid


def passes_a_good_hand(view: SeatView, by: int) -> bool:
    """Whether a pass would leave unbid a hand that is worth this much more than the bid."""
    is_first_call = len(view.calls) < view.rules.seats
    if not is_first_call or own_position(view) == BiddingPosition.OVER_PARTNER:
        return False
    highest = min(limit(view) - _meld_for_either_partner(view), view.rules.highest_bid)
    return highest >= game_score.least_useful_bid(view, highest) + hand_value.scaled(by, view.rules)


def game_at_stake(view: SeatView) -> bool:
    """Whether the other side holds a bid that it would go out on."""
    if not view.bid or not view.rules.target or view.allied(view.seat, view.bidder):
        return False
    return view.scores[view.rules.side(view.bidder)] + view.bid >= view.rules.target


def an_opponent_is_in(view: SeatView) -> bool:
    side = view.rules.side
    return any(side(seat) != side(view.seat) for seat in set(range(view.rules.seats)) - view.passed)


def must_stay_in(view: SeatView) -> bool:
    """Whether the seat's own meld covers the bid, and a pass could hand it to the other side.

    A pass is final, and a partner can't see the meld unless a meld bid has shown it.
    """
    rules = view.rules
    if rules.is_for_chips or not an_opponent_is_in(view) or view.lowest_bid > rules.highest_bid:
        return False
    if own_position(view) == BiddingPosition.OVER_PARTNER and signal_from(view, view.seat).meld:
        return False
    suits = nameable_suits(view.cards, rules)
    return any(count_meld(view.cards, suit, rules).points >= view.lowest_bid for suit in suits)


def must_leave_it_to_partner(view: SeatView) -> bool:
    """A partner is outbid only once: with both opponents out, by a first bid or a double run."""
    if own_position(view) != BiddingPosition.OVER_PARTNER or must_stay_in(view):
        return False
    bidders = [call.seat for call in view.calls if call.amount]
    if not an_opponent_is_in(view) and not _holds_a_double_run(view):
        return view.seat in bidders
    return (view.bidder, view.seat) in pairwise(bidders)


def _holds_a_double_run(view: SeatView) -> bool:
    """It is lost unless this seat names trump."""
    return any(all(view.cards.count(rank + suit) >= 2 for rank in "ATKQJ") for suit in SUITS)


def call(view: SeatView) -> Action:
    if expected := meld_bids.customary_call(view):
        return expected
    if must_leave_it_to_partner(view):
        return actions.PASS
    highest = min(limit(view), view.rules.highest_bid)
    least = game_score.least_useful_bid(view, highest)
    if least > highest and not must_stay_in(view):
        if actions.REDEAL in view.legal and not partner_has_bid(view):
            return actions.REDEAL
        if not view.dealer_stuck:
            return actions.PASS
    if view.dealer_stuck or view.rules.has_meld_bids:  # a jump would be read as a meld bid
        return actions.bid(view.lowest_bid)
    if game_score.bid_would_win(view, least):
        return actions.bid(least)  # higher stakes would only add to the risk
    # A jump shortens a fight, or raises the stakes. Otherwise it only adds to the risk.
    fighting = view.bid and not view.allied(view.seat, view.bidder)
    if fighting or view.rules.is_for_chips:
        round_bid = hand_value.scaled(ROUND_BID, view.rules)
        jump = (highest - hand_value.scaled(JUMP_RESERVE, view.rules)) // round_bid * round_bid
        if not view.rules.is_for_chips:
            jump = min(jump, (view.lowest_bid // round_bid + 1) * round_bid)
        return actions.bid(max(least, jump))
    return actions.bid(view.lowest_bid)
