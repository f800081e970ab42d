"""The figures that go with each decision: bidding, burying, naming trump and conceding."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import actions, scoring
from games.engine.cards import SUITS, Card, Suit, of_suit, without
from games.engine.legal import legal_bids
from games.engine.meld import best_meld, count_meld
from games.engine.state import Outcome
from games.engine.view import SeatView

JUMPS = 20


@dataclass(frozen=True)
class SuitMeld:
    suit: Suit
    points: int
    length: int


@dataclass(frozen=True)
class Bidding:
    lowest: int  # 0 once the highest bid has been made
    jumps: list[int]
    may_pass: bool


@dataclass(frozen=True)
class Burying:
    suits: list[SuitMeld]
    points: int
    still_to_choose: int
    warning: str


@dataclass(frozen=True)
class Stakes:
    """In chips, for the seat that is asked."""

    conceding: int
    losing: int
    winning: int


def meld_by_suit(view: SeatView, leaving_out: Sequence[Card] = ()) -> list[SuitMeld]:
    cards = without(view.cards, leaving_out)
    return [
        SuitMeld(suit, count_meld(cards, suit, view.rules).points, len(of_suit(cards, suit)))
        for suit in SUITS
    ]


def bidding(view: SeatView) -> Bidding:
    bids = legal_bids(view)
    # Every step nearby, then every fifth, so that a huge hand can still be bid in one go.
    far = [bid for bid in bids[JUMPS + 1 :] if bid % (5 * view.rules.bid_step) == 0]
    return Bidding(
        lowest=bids[0] if bids else 0,
        jumps=[*bids[1 : JUMPS + 1], *far[:JUMPS]],
        may_pass=actions.PASS in view.legal,
    )


def burying(view: SeatView, chosen: Sequence[Card]) -> Burying:
    going = list((Counter(chosen) & Counter(view.cards)).elements())
    kept = without(view.cards, going)
    warning = ""
    if lost := best_meld(view.cards, view.rules).points - best_meld(kept, view.rules).points:
        suit = max(meld_by_suit(view), key=lambda meld: meld.points).suit
        before, after = (count_meld(c, suit, view.rules).combinations for c in (view.cards, kept))
        broken = " and ".join(c.name.lower() for c in before if c not in after)
        warning = f"That breaks your {broken}: {lost} less meld."
    return Burying(
        suits=meld_by_suit(view, going),
        points=view.rules.count(going),
        still_to_choose=view.rules.widow - len(going),
        warning=warning,
    )


def stakes(view: SeatView) -> Stakes | None:
    """Return what conceding costs against playing on, if the seat may concede."""
    if actions.CONCEDE not in view.legal:
        return None
    if view.seat == view.bidder:
        payee, outcomes = 0, (Outcome.SINGLE_BETE, Outcome.DOUBLE_BETE, Outcome.MADE)
    else:
        payee, outcomes = 1, (Outcome.DEFENDERS_CONCEDED, Outcome.MADE, Outcome.DOUBLE_BETE)
    return Stakes(*(abs(scoring.payment(view.bid, o, view.rules)[payee]) for o in outcomes))
