"""Ratings of players and puzzles. A try is a game between the two, rated by openskill."""

from openskill.models import BradleyTerryFull

from games.coach.puzzles import Puzzle
from games.learning.models import Rating

NEW_PLAYER = Rating(1200, 300)
NEW_PUZZLE = {"easy": Rating(1200, 150), "normal": Rating(1500, 150)}  # by the level that misses it
SETTLED = 120  # a rating with a larger standard deviation is provisional

# With this beta the scale is chess's: 400 points apart is ten to one. Tau keeps a rating movable.
_MODEL = BradleyTerryFull(beta=123, tau=12)


def first_rating(puzzle: Puzzle) -> Rating:
    return NEW_PUZZLE[puzzle.missed_by]


def after_a_try(player: Rating, puzzle: Rating, *, is_right: bool) -> tuple[Rating, Rating]:
    teams = [[_MODEL.rating(mu=each.mean, sigma=each.deviation)] for each in (player, puzzle)]
    (first,), (second,) = _MODEL.rate(teams, ranks=[0, 1] if is_right else [1, 0])
    return Rating(first.mu, first.sigma), Rating(second.mu, second.sigma)
