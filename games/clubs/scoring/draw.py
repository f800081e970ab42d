"""The draw for a round of a card night: who sits out, who are partners, and who meets whom."""

import random
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from itertools import chain, combinations, product

from games.engine.rules import Rules

MOST_ROUNDS = 12
SMALL_GROUP = 15  # with more, a round without a repeat stays possible for all of MOST_ROUNDS
PLANS_TRIED = 80
SHUFFLES_TRIED = 200
_SIT_OUT_COST = 10_000  # more than any number of repeats, so that sit-outs stay even

Side = tuple[int, ...]  # players
Pair = tuple[Side, Side]


@dataclass
class History:
    """The night so far. Two players are counted under both of their orders."""

    # Someone who comes late is counted as one round behind, and then takes their turn to sit out.
    played: Counter[int] = field(default_factory=Counter)
    partnered: Counter[tuple[int, int]] = field(default_factory=Counter)
    opposed: Counter[tuple[int, int]] = field(default_factory=Counter)
    rounds: int = 0

    def add(self, tables: Sequence[Sequence[Sequence[int]]]) -> None:
        self.rounds += 1
        for sides in tables:
            self.played.update(chain(*sides))
            for one, other in chain(*(combinations(side, 2) for side in sides)):
                self.partnered.update([(one, other), (other, one)])
            for one, other in chain(*(product(*two) for two in combinations(sides, 2))):
                self.opposed.update([(one, other), (other, one)])
        least = max(self.played.values()) - 1
        for player in chain(*chain(*tables)):
            self.played[player] = max(self.played[player], least)

    def times_opposed(self, one: Side, other: Side) -> int:
        return sum(self.opposed[two] for two in product(one, other))


def draw(
    rules: Rules, sides: Sequence[Side], history: History, rng: random.Random
) -> list[tuple[Side, ...]]:
    """Return the tables. `sides` are single players, or fixed pairs.

    Those who have played the most rounds sit out.
    """
    if rules.sides == 3:
        return _threes(sides, history, rng)
    if not rules.has_partners or len(sides[0]) == 2:
        return [*_pairs_looking_ahead(sides, len(sides) % 2, history.opposed, history, rng)]
    partners = _pairs_looking_ahead(sides, len(sides) % 4, history.partnered, history, rng)
    pairs = [one + other for one, other in partners]
    return [*_pairs(pairs, 0, history.times_opposed, history.played, rng)]


def with_odd_player(
    tables: Sequence[tuple[Side, ...]], odd: int, history: History
) -> list[tuple[Side, ...]]:
    """Among fixed pairs, someone with no partner fills in for a player who is ahead in rounds."""
    resting = max(chain(*chain(*tables)), key=lambda player: history.played[player])
    if history.played[resting] <= history.played[odd]:
        return list(tables)
    return [
        tuple(tuple(odd if player == resting else player for player in side) for side in table)
        for table in tables
    ]


def _pairs(
    sides: Sequence[Side],
    left_out: int,
    repeats: Callable[[Side, Side], int],
    played: Counter[int],
    rng: random.Random,
) -> list[Pair]:
    """The pairing with the fewest repeats. Sitting out is being paired with an empty chair."""
    import networkx  # here, since it is large and few requests need it

    order = rng.sample(sides, len(sides))
    graph: networkx.Graph[int] = networkx.Graph()
    for (i, one), (j, other) in combinations(enumerate(order), 2):
        graph.add_edge(i, j, weight=repeats(one, other) ** 2)
    for chair, (i, side) in product(range(-left_out, 0), enumerate(order)):
        graph.add_edge(chair, i, weight=_SIT_OUT_COST * sum(MOST_ROUNDS - played[p] for p in side))
    matched = sorted(map(sorted, networkx.min_weight_matching(graph)))
    return [(order[i], order[j]) for i, j in matched if i >= 0]


def _pairs_looking_ahead(
    sides: Sequence[Side],
    left_out: int,
    met: Counter[tuple[int, int]],
    history: History,
    rng: random.Random,
) -> list[Pair]:
    """In a small group one careless round can force a later repeat, so the night is planned."""
    unmet = sum(not met[one[0], other[0]] for one, other in combinations(sides, 2))
    wanted = min(unmet // ((len(sides) - left_out) // 2), MOST_ROUNDS - history.rounds)
    if len(sides) > SMALL_GROUP:
        wanted = min(wanted, 1)
    best: tuple[int, list[Pair]] = (-1, [])
    for _ in range(PLANS_TRIED):
        plan = _plan(sides, left_out, met.copy(), history.played.copy(), wanted, rng)
        best = max(best, plan, key=lambda each: each[0])
        if best[0] in (0, wanted):  # 0 means that a repeat can't be avoided
            break
    return best[1]


def _plan(
    sides: Sequence[Side],
    left_out: int,
    met: Counter[tuple[int, int]],
    played: Counter[int],
    wanted: int,
    rng: random.Random,
) -> tuple[int, list[Pair]]:
    """Return how many rounds in a row, up to `wanted`, had no repeat; and the first of them."""

    def repeats(one: Side, other: Side) -> int:
        return met[one[0], other[0]]

    first = pairs = _pairs(sides, left_out, repeats, played, rng)
    fresh = 0
    while not any(repeats(*pair) for pair in pairs):
        fresh += 1
        if fresh >= wanted:
            break
        for one, other in pairs:
            met.update([(one[0], other[0]), (other[0], one[0])])
            played.update(one + other)
        pairs = _pairs(sides, left_out, repeats, played, rng)
    return fresh, first


def _threes(sides: Sequence[Side], history: History, rng: random.Random) -> list[tuple[Side, ...]]:
    """There are no partners to keep apart, so the best of some shuffles will do."""

    def shuffled() -> list[tuple[Side, ...]]:
        by_games = sorted(rng.sample(sides, len(sides)), key=lambda side: history.played[side[0]])
        playing = rng.sample(by_games[: len(sides) // 3 * 3], len(sides) // 3 * 3)
        return [tuple(playing[at : at + 3]) for at in range(0, len(playing), 3)]

    def repeats(tables: list[tuple[Side, ...]]) -> int:
        meetings = chain(*(combinations(table, 2) for table in tables))
        return sum(history.times_opposed(*two) ** 2 for two in meetings)

    return min((shuffled() for _ in range(SHUFFLES_TRIED)), key=repeats)
