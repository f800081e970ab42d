"""What a bid tells the table, in games where bids carry messages."""

from typing import NamedTuple

from games.engine.public_state import PublicState

SMALLEST_JUMP = 2


class Signal(NamedTuple):
    meld: int = 0  # the meld that the bid shows
    asks_for_trump: bool = False


def signal_of(state: PublicState, number: int) -> Signal | None:
    """Return the message in `state.calls[number]`, if it has one."""
    seat, amount = state.calls[number]
    earlier = state.calls[:number]
    if not amount or state.dealer_stuck or any(call.seat == seat for call in earlier):
        return None
    return first_bid_signal(state, max((call.amount for call in earlier), default=0), amount)


def first_bid_signal(state: PublicState, over: int, amount: int) -> Signal | None:
    """Return the message in a player's first bid, made over another (0 if it opens)."""
    rules = state.rules
    if not rules.has_meld_bids or amount >= rules.big_steps_from:
        return None
    if amount == rules.lowest_bid:
        return Signal(asks_for_trump=True)
    jump = amount - (over or rules.lowest_bid)
    return Signal(meld=jump * rules.meld_shown_by_jump) if jump >= SMALLEST_JUMP else None


def signal_from(state: PublicState, seat: int) -> Signal:
    """Return what a seat has said so far; an empty signal if nothing."""
    first = next((n for n, call in enumerate(state.calls) if call.seat == seat), None)
    return (None if first is None else signal_of(state, first)) or Signal()
