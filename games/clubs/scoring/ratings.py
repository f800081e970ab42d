"""Members' ratings, by openskill. A side is as strong as its players together."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import BradleyTerryFull

SETTLED_AFTER = 10  # games


class Rating(NamedTuple):
    mean: float
    deviation: float
    games: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.games < SETTLED_AFTER


NEW = Rating(1500, 150)
# Those who are not members count at these, whatever happens. The figures are chosen, not measured.
VISITOR = NEW
COMPUTERS = {"easy": Rating(1250, 50), "normal": Rating(1500, 50), "sharp": Rating(1650, 50)}

# A wide beta, since the cards decide much of any one game. Tau keeps a rating movable.
_MODEL = BradleyTerryFull(beta=250, tau=8)


def after_a_game(sides: Sequence[Sequence[Rating]], places: Sequence[int]) -> list[list[Rating]]:
    """`places` has a number for each side: the lower the better, and the same for a tie."""
    teams = [[_MODEL.rating(mu=each.mean, sigma=each.deviation) for each in side] for side in sides]
    return [
        [Rating(new.mu, new.sigma, old.games + 1) for old, new in zip(side, team, strict=True)]
        for side, team in zip(sides, _MODEL.rate(teams, ranks=list(places)), strict=True)
    ]
