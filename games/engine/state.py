"""What everyone at the table knows about a hand."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from games.engine.cards import Cards, Suit
from games.engine.meld import Meld
from games.engine.rules import Rules
from games.engine.tricks import Plays, Trick


class Phase(StrEnum):
    BIDDING = "bidding"
    BURY = "bury"
    TRUMP = "trump"
    CONCESSION = "concession"
    PLAY = "play"
    OVER = "over"


class Outcome(StrEnum):
    MADE = "made"
    SET = "set"
    PASSED_OUT = "passed-out"
    MADE_ON_MELD = "made-on-meld"
    DEFENDERS_CONCEDED = "defenders-conceded"
    SINGLE_BETE = "single-bete"
    DOUBLE_BETE = "double-bete"

    @property
    def bidder_won(self) -> bool:
        return self in (Outcome.MADE, Outcome.MADE_ON_MELD, Outcome.DEFENDERS_CONCEDED)


class Call(NamedTuple):
    seat: int
    amount: int  # 0 is a pass


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    points: tuple[int, ...]  # the change for each side
    chips: tuple[int, ...] = ()  # the change for each seat, where the game is played for chips
    kitty: int = 0


@dataclass(frozen=True, kw_only=True)
class Common:
    """Nothing here is secret: a seat's view copies every field."""

    rules: Rules
    dealer: int
    scores: tuple[int, ...]  # each side's, before this hand
    phase: Phase = Phase.BIDDING
    turn: int  # once the hand is over, whoever moved or won last
    calls: tuple[Call, ...] = ()
    bid: int = 0
    bidder: int = -1  # who holds the bid, once there is one
    dealt_meld: Meld | None = None  # what the bidder showed before the widow was turned
    widow: Cards = ()  # empty until it is turned up
    trump: Suit = ""
    melds: tuple[Meld, ...]  # each seat's, as last shown
    conceded: tuple[int, ...] = ()  # the defenders who have offered to
    trick: Plays = ()
    tricks: tuple[Trick, ...] = ()
    result: Result | None = None

    @property
    def passed(self) -> set[int]:
        return {call.seat for call in self.calls if not call.amount}

    @property
    def lowest_bid(self) -> int:
        return self.bid + self.rules.bid_step if self.bid else self.rules.lowest_bid

    @property
    def dealer_stuck(self) -> bool:
        """Whether everyone else passed, leaving the dealer no choice but the lowest bid."""
        others = self.calls[: self.rules.seats - 1]
        all_passed = len(others) == self.rules.seats - 1 and not any(c.amount for c in others)
        return self.rules.dealer_is_stuck and all_passed

    @property
    def plays(self) -> Plays:
        return (*(play for trick in self.tricks for play in trick.plays), *self.trick)

    def allied(self, seat: int, other: int) -> bool:
        """Whether two seats play together in this hand: both for the bid, or both against it."""
        side = self.rules.side
        return (side(seat) == side(self.bidder)) == (side(other) == side(self.bidder))

    def meld_of(self, side: int) -> int:
        return sum(self.melds[seat].points for seat in self.rules.seats_of(side))

    def tricks_of(self, side: int) -> list[Trick]:
        return [trick for trick in self.tricks if self.rules.side(trick.winner) == side]

    def taken_by(self, side: int) -> int:
        return sum(trick.points for trick in self.tricks_of(side))

    def meld_kept_by(self, side: int) -> int:
        """Any trick saves a side's meld, even one with no points in it."""
        saved = self.tricks_of(side) or not self.rules.meld_needs_a_trick
        return self.meld_of(side) if saved else 0
