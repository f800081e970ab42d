"""The figures that go with each decision: bidding, choosing cards and naming trump."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import actions
from games.engine.bid_signals import first_bid_signal
from games.engine.cards import SUITS, Card, Suit, of_suit, without
from games.engine.legal_moves import legal_bids
from games.engine.meld import count_meld, nameable_suits
from games.engine.seat_view import SeatView
from games.presenters import narration

JUMPS = 20


@dataclass(frozen=True)
class SuitMeld:
    suit: Suit
    points: int
    length: int
    nameable: bool


@dataclass(frozen=True)
class Bid:
    amount: int
    shown: int
    message: str


@dataclass(frozen=True)
class Bidding:
    lowest: Bid | None  # None once the highest bid has been made
    jumps: list[Bid]
    may_pass: bool


@dataclass(frozen=True)
class ChosenCards:
    """What burying or passing the ticked cards would do."""

    suits: list[SuitMeld]  # only trump, once it is named
    points: int
    still_to_choose: int
    warning: str


def meld_by_suit(view: SeatView, leaving_out: Sequence[Card] = ()) -> list[SuitMeld]:
    cards, rules = without(view.cards, leaving_out), view.rules
    nameable = nameable_suits(cards, rules)
    return [
        SuitMeld(
            suit,
            rules.shown(count_meld(cards, suit, rules).points),
            len(of_suit(cards, suit)),
            suit in nameable,
        )
        for suit in SUITS
    ]


def bidding(view: SeatView) -> Bidding:
    amounts = legal_bids(view)
    # Every step nearby, then every fifth, so that a huge hand can still be bid in one go.
    far = [bid for bid in amounts[JUMPS + 1 :] if bid % (5 * view.rules.bid_step) == 0]
    speaks_first = not view.dealer_stuck and all(call.seat != view.seat for call in view.calls)
    bids = [
        Bid(
            amount,
            view.rules.shown(amount),
            narration.message(first_bid_signal(view, view.bid, amount)) if speaks_first else "",
        )
        for amount in (*amounts[: JUMPS + 1], *far[:JUMPS])
    ]
    return Bidding(bids[0] if bids else None, bids[1:], actions.PASS in view.legal)


def choosing(view: SeatView, chosen: Sequence[Card]) -> ChosenCards:
    rules = view.rules
    going = list((Counter(chosen) & Counter(view.cards)).elements())
    was, now = (
        [each for each in meld_by_suit(view, gone) if view.trump in ("", each.suit)]
        for gone in ((), going)
    )
    best, warning = max(was, key=lambda meld: meld.points), ""
    if lost := best.points - max(meld.points for meld in now):
        before, after = (
            count_meld(cards, best.suit, rules).combinations
            for cards in (view.cards, without(view.cards, going))
        )
        broken = " and ".join(c.name.lower() for c in before if c not in after)
        warning = f"That breaks your {broken}: {lost} less meld."
    return ChosenCards(
        suits=now,
        points=rules.shown(rules.count(going)),
        still_to_choose=(rules.widow or rules.cards_passed) - len(going),
        warning=warning,
    )
