"""What can be written on a pad: a hand or a penalty. Figures are in full, as in the engine."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any

from games.engine.cards import Suit
from games.engine.scoring import Contract, SideTotals


class Ending(StrEnum):
    PLAYED = "played"  # or settled by the meld, which the pad sees for itself
    PASSED_OUT = "passed-out"
    THROWN_IN = "thrown-in"
    NO_MARRIAGE = "no-marriage"
    BIDDER_CONCEDED = "bidder-conceded"
    DEFENDERS_CONCEDED = "defenders-conceded"


@dataclass(frozen=True, kw_only=True)
class HandEntry:
    """`meld` and `tricks` have a figure for each side, or none if the hand did not get that far."""

    ending: str = Ending.PLAYED
    bidder: int | None = None  # a side
    bid: int = 0
    trump: Suit = ""
    moon: bool = False
    meld: tuple[int, ...] = ()
    tricks: tuple[int, ...] = ()
    # A side has a trick if it has trick points, but for these two cases.
    worthless_tricks: tuple[int, ...] = ()  # the sides whose only tricks held no points
    only_buried: bool = False  # the bidder's points are all from buried cards

    @property
    def contract(self) -> Contract:
        return Contract(self.bidder or 0, self.bid, self.trump, self.moon)

    @property
    def totals(self) -> list[SideTotals]:
        tricks = self.tricks or (0,) * len(self.meld)
        return [
            SideTotals(meld, points, self._took_a_trick(side, points))
            for side, (meld, points) in enumerate(zip(self.meld, tricks, strict=True))
        ]

    def _took_a_trick(self, side: int, points: int) -> bool:
        if side == self.bidder and self.only_buried:
            return False
        return points > 0 or side in self.worthless_tricks


@dataclass(frozen=True, kw_only=True)
class Penalty:
    side: int
    points: int  # chips, paid to the kitty, where the game is played for them
    note: str


Entry = HandEntry | Penalty


def as_stored(entry: Entry) -> dict[str, Any]:
    return asdict(entry)


def hand_from_stored(stored: Mapping[str, Any]) -> HandEntry:
    fields: dict[str, Any] = {n: tuple(v) if isinstance(v, list) else v for n, v in stored.items()}
    return HandEntry(**fields)


def from_stored(stored: Mapping[str, Any]) -> Entry:
    return Penalty(**stored) if "note" in stored else hand_from_stored(stored)
