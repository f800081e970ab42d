"""Giving and reading meld bids: jumps that tell a partner how much meld one holds."""

from games.bots.heuristics import hand_value
from games.engine import actions
from games.engine.actions import Action
from games.engine.bid_signals import SMALLEST_JUMP, signal_from, signal_of
from games.engine.meld import count_meld, nameable_suits
from games.engine.public_state import PublicState
from games.engine.seat_view import SeatView

GOOD_TRUMP = 43  # a hand should name trump if its value is this far above its plain meld
ANY_MELD = range(10_000)


def customary_call(view: SeatView) -> Action | None:
    """Return the bid that a partner expects of this hand, if there is one."""
    return meld_bid(view) or _taking_it_back(view)


def meld_bid(view: SeatView) -> Action | None:
    """Show a partner who is still bidding the meld that will count whatever trump is."""
    rules, partner = view.rules, view.rules.partner_of(view.seat)
    if view.dealer_stuck or not _could_show_meld(view, view.seat, len(view.calls)):
        return None
    if wants_trump(view) and not signal_from(view, partner).asks_for_trump:
        return None
    jump = count_meld(view.cards, "", rules).points // rules.meld_shown_by_jump
    amount = min((view.bid or rules.lowest_bid) + jump, rules.big_steps_from - 1)
    return actions.bid(amount) if jump >= SMALLEST_JUMP else None


def wants_trump(view: SeatView) -> bool:
    cards, rules = view.cards, view.rules
    suit = hand_value.best_trump(cards, rules)
    plain = count_meld(cards, "", rules).points
    return bool(suit) and hand_value.hand_worth(cards, suit, rules) - plain >= GOOD_TRUMP


def _taking_it_back(view: SeatView) -> Action | None:
    """Bid over a partner's meld bid, since that promised no trump suit."""
    if partner_holds_a_meld_bid(view, view.seat, len(view.calls)):
        return actions.bid(view.lowest_bid) if nameable_suits(view.cards, view.rules) else None
    return None


def partner_holds_a_meld_bid(state: PublicState, seat: int, calls: int) -> bool:
    """Whether the highest of the first so many calls is a meld bid by the seat's partner."""
    bids = [number for number in range(calls) if state.calls[number].amount]
    if not bids or state.calls[bids[-1]].seat != state.rules.partner_of(seat):
        return False
    signal = signal_of(state, bids[-1])
    return bool(signal and signal.meld)


def meld_suggested(state: PublicState, seat: int) -> range:
    """The plain meld that a seat's first call suggests."""
    rules, step = state.rules, state.rules.meld_shown_by_jump
    first = next((n for n, call in enumerate(state.calls) if call.seat == seat), None)
    if not step or first is None:
        return ANY_MELD
    amount = state.calls[first].amount
    if shown := signal_from(state, seat).meld:
        no_room_for_more = amount == rules.big_steps_from - 1
        return ANY_MELD[shown:] if no_room_for_more else range(shown, shown + step)
    if not amount and _could_show_meld(state, seat, first):
        return range(SMALLEST_JUMP * step)
    return ANY_MELD


def meld_expected(state: PublicState, seat: int) -> int:
    """The meld that a seat's partner can count on from it."""
    suggested, step = meld_suggested(state, seat), state.rules.meld_shown_by_jump
    if suggested == ANY_MELD:
        return hand_value.partners_meld(state.rules)
    return suggested.start + step // 2 if suggested.start else step


def _could_show_meld(state: PublicState, seat: int, calls: int) -> bool:
    """Whether, after so many calls, a seat has a first bid to make and a partner to hear it."""
    rules, earlier = state.rules, state.calls[:calls]
    if not rules.has_meld_bids:
        return False
    if any(call.seat == seat or call == (rules.partner_of(seat), 0) for call in earlier):
        return False
    highest = max((call.amount for call in earlier), default=0)
    if highest and sum(not call.amount for call in earlier) == rules.seats - 2:
        return False  # only the partner is left bidding
    return (highest or rules.lowest_bid) + SMALLEST_JUMP < rules.big_steps_from
