"""Places in a field, and duplicate's matchpoints."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import Any


def ranks(scores: Iterable[Any]) -> dict[Any, int]:
    """The rank of each score, the highest first. Equal scores share a rank."""
    found: dict[Any, int] = {}
    for place, score in enumerate(sorted(scores, reverse=True), start=1):
        found.setdefault(score, place)
    return found


def matchpoints(scores: Iterable[int]) -> dict[int, float]:
    """What each score earns on a board: one for each player beaten, and a half for each tie."""
    found, beaten = {}, 0
    for score, players in sorted(Counter(scores).items()):
        found[score] = beaten + (players - 1) / 2
        beaten += players
    return found


def is_a_win(side: int, winners: Collection[int], sides: int) -> bool:
    """A game that everyone ties is no one's win."""
    return side in winners and len(winners) < sides
