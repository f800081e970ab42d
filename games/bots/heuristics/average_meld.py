"""The meld that a hand holds on average, so that rules of thumb follow a family's own values."""

from functools import cache, lru_cache
from itertools import pairwise, product
from math import comb, prod

from games.engine.meld import patterns
from games.engine.rules import PRESETS, Rules


def in_own_meld(points: int, rules: Rules) -> int:
    """Turn a figure for the game's usual meld values and hand size into one for these rules."""
    return round(points * _average_meld(rules) / _average_meld(PRESETS[rules.preset]))


@lru_cache(maxsize=256)
def _average_meld(rules: Rules) -> float:
    """No combination counts for more than all the tricks, since a rare one decides few bids."""
    total = 0.0
    for _, cards, values in patterns("S", rules):
        capped = (min(value, rules.trick_total) for value in values)
        for times, (less, more) in enumerate(pairwise((0, *capped)), start=1):
            chance = _chance(len(cards), times, rules.copies, len(rules.pack), rules.hand_size)
            total += (more - less) * chance
    return total


@cache
def _chance(faces: int, times: int, copies: int, pack: int, dealt: int) -> float:
    """The chance of being dealt each of so many different cards at least so many times."""
    ways = sum(
        prod(comb(copies, each) for each in held) * comb(pack - faces * copies, dealt - sum(held))
        for held in product(range(times, copies + 1), repeat=faces)
        if sum(held) <= dealt
    )
    return ways / comb(pack, dealt)
