"""Which two members win most together."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations

from games.clubs.scoring.ranks import is_a_win

LISTED = 10

Pair = tuple[int, int]


def best_partnerships(
    results: Iterable[tuple[Sequence[Sequence[int | None]], Sequence[int]]],
) -> list[tuple[Pair, int, int]]:
    """From each game's sides and winners, the best pairs with their games and their wins."""
    games: Counter[Pair] = Counter()
    wins: Counter[Pair] = Counter()
    for sides, winners in results:
        for side, members in enumerate(sides):
            for pair in combinations(sorted(filter(None, members)), 2):
                games[pair] += 1
                wins[pair] += is_a_win(side, winners, len(sides))
    best = sorted(games, key=lambda pair: (-wins[pair], games[pair], pair))
    return [(pair, games[pair], wins[pair]) for pair in best[:LISTED]]
