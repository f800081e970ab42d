"""How a hand ended, and what it scored."""

from dataclasses import dataclass
from enum import StrEnum


class Outcome(StrEnum):
    MADE = "made"
    SET = "set"
    PASSED_OUT = "passed-out"
    MADE_ON_MELD = "made-on-meld"
    DEFENDERS_CONCEDED = "defenders-conceded"
    SINGLE_BETE = "single-bete"
    DOUBLE_BETE = "double-bete"
    THROWN_IN = "thrown-in"
    SET_UNPLAYED = "set-unplayed"
    REDEALT = "redealt"
    MOON_MADE = "moon-made"
    MOON_MISSED = "moon-missed"
    PLAYED = "played"  # in a game with no bidding

    @property
    def bidder_won(self) -> bool:
        return self in (
            Outcome.MADE,
            Outcome.MADE_ON_MELD,
            Outcome.DEFENDERS_CONCEDED,
            Outcome.MOON_MADE,
        )

    @property
    def is_a_set(self) -> bool:
        return self in (Outcome.SET, Outcome.THROWN_IN, Outcome.SET_UNPLAYED)

    @property
    def is_void(self) -> bool:
        """Whether the hand had no contract: it scores nothing, and is not one of a match's."""
        return self in (Outcome.PASSED_OUT, Outcome.REDEALT)


class Shortfall(StrEnum):
    """Why the bidders were set unplayed."""

    NO_MARRIAGE = "no-marriage"
    TOO_LITTLE_MELD = "too-little-meld"
    OUT_OF_REACH = "out-of-reach"


@dataclass(frozen=True)
class Result:
    outcome: Outcome
    points: tuple[int, ...]  # the change for each side
    chips: tuple[int, ...] = ()  # the change for each seat, where the game is played for chips
    kitty: int = 0
    shortfall: Shortfall | None = None

    def lead_on_average(self, side: int) -> float:
        """A side's points less the average of the others'. Over all the sides, it comes to 0."""
        return self.points[side] - (sum(self.points) - self.points[side]) / (len(self.points) - 1)

    def margin(self, side: int) -> int:
        """A side's points less those of the best of the others."""
        others = (points for other, points in enumerate(self.points) if other != side)
        return self.points[side] - max(others)

    def one_hand_score(self, side: int) -> int:
        """What a side has to show for a hand played on its own: its chips, or else its margin."""
        return self.chips[side] if self.chips else self.margin(side)
