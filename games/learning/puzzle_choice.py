"""Choosing a player's next puzzle."""

import random
from collections.abc import Iterable

from games.coach import puzzles
from games.coach.puzzles import Puzzle
from games.learning import ratings
from games.learning.models import PuzzleRating, Rating
from games.models import Player

NEAR = 75  # rating points: any puzzle within this of the nearest may come next


def rating_of(player: Player | None) -> Rating:
    latest = player.puzzle_tries.last() if player else None
    return latest.rating if latest else ratings.NEW_PLAYER


def puzzle_ratings(wanted: Iterable[Puzzle]) -> dict[str, float]:
    stored = dict(PuzzleRating.objects.values_list("puzzle", "mean"))
    return {each.code: stored.get(each.code, ratings.first_rating(each).mean) for each in wanted}


def next_puzzle(player: Player | None, *, game: str, kind: str) -> Puzzle | None:
    """One that is new to the player and near their rating. An empty game or kind is any.

    Only some games have passing or burying, so the game gives way to the kind.
    """
    of_the_kind = [each for each in puzzles.shipped().values() if kind in ("", each.kind)]
    wanted = [each for each in of_the_kind if game == each.game] or of_the_kind
    tried = set(player.puzzle_tries.values_list("puzzle", flat=True)) if player else set()
    level = rating_of(player).mean
    rated = puzzle_ratings(each for each in wanted if each.code not in tried)
    if not (gaps := {code: abs(rating - level) for code, rating in rated.items()}):
        return None
    furthest = min(gaps.values()) + NEAR
    return puzzles.shipped()[random.choice([code for code in gaps if gaps[code] <= furthest])]
