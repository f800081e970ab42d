"""Working out the chance of winning from every standing, from the results of self-play.

Hands are taken to go alike whatever the score. The tables are "target", by [bidder out, whether we
deal], and "match", by [hands left less one, whether we deal]. With three sides the dealer is left
out, and "target" is for a race against one of the other two.
"""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from games.bots.search import encoding, game_value
from games.bots.search.kernels import structs, win_chance
from games.bots.search.kernels.structs import GRID, Array
from games.engine.hand_state import HandState
from games.engine.options import FIXED_HANDS, options_for
from games.engine.rules import Rules

MOST_SWEEPS = 200
SETTLED = 3  # the most that a chance may still move in a sweep, out of CERTAIN


def tables_from(rules: Rules, hands: Iterable[HandState]) -> dict[str, Array]:
    results = _results(rules, hands)
    if rules.is_for_chips:
        longest = max(map(int, options_for(rules.preset)["match_hands"].choices))
        return {"match": _match(rules, results, longest)}
    races = results if rules.sides == 2 else [_against_each(sample) for sample in results]
    target = [_target(replace(rules, sides=2, bidder_out=out), races) for out in (False, True)]
    return {"target": np.array(target), "match": _match(rules, results, FIXED_HANDS)}


def _results(rules: Rules, hands: Iterable[HandState]) -> list[Array]:
    """Each hand as each side saw it, by whether that side dealt."""
    seen: list[Counter[tuple[int, ...]]] = [Counter() for _ in range(1 + rules.has_partners)]
    for hand in hands:
        if not hand.result or hand.result.outcome.is_void:
            continue
        changes = hand.result.chips or hand.result.points
        for side in range(rules.sides):
            made = (rules.side(hand.bidder) - side) % rules.sides
            who_made_it = made if hand.result.outcome.bidder_won else win_chance.NOBODY_MADE_IT
            around = (changes[(side + n) % rules.sides] for n in range(3))
            seen[rules.has_partners and rules.side(hand.dealer) == side][*around, who_made_it] += 1
    return [np.array([(*result, times) for result, times in each.items()]) for each in seen]


def _against_each(sample: Array) -> Array:
    """Make each result for three sides into two for two sides."""
    with_left, with_right = sample.copy(), sample[:, [0, 2, 1, 3, 4]]
    nobody, theirs = win_chance.NOBODY_MADE_IT, win_chance.LEFT_MADE_IT
    with_left[:, 3] = np.choose(sample[:, 3], [win_chance.WE_MADE_IT, theirs, nobody, nobody])
    with_right[:, 3] = np.choose(sample[:, 3], [win_chance.WE_MADE_IT, nobody, theirs, nobody])
    return np.concatenate((with_left, with_right))


def _one_hand_earlier(rules: Rules, results: list[Array], later: Array, ending: int) -> Array:
    evidence, earlier = np.zeros(1, structs.EVIDENCE)[0], np.zeros_like(later)
    evidence["ending"], evidence["grid_step"] = ending, game_value.grid_step(rules)
    for we_deal, sample in enumerate(results):
        evidence["chances"] = later[(we_deal + 1) % len(results)]
        win_chance.fill_table(encoding.untrained(rules), evidence, sample, earlier[we_deal])
    return earlier


def _target(rules: Rules, results: list[Array]) -> Array:
    """Value iteration, until the table stops changing."""
    table: Array = np.full((len(results), GRID, GRID), structs.CERTAIN // 2, np.uint16)
    for _ in range(MOST_SWEEPS):
        last, table = table, _one_hand_earlier(rules, results, table, structs.AT_A_TARGET)
        if np.abs(table.astype(int) - last).max() <= SETTLED:
            break
    return table


def _match(rules: Rules, results: list[Array], hands: int) -> Array:
    none = np.zeros((len(results), GRID, GRID), np.uint16)
    tables = [_one_hand_earlier(rules, results, none, structs.AFTER_THIS_HAND)]
    while len(tables) < hands:
        tables.append(_one_hand_earlier(rules, results, tables[-1], structs.AFTER_MORE_HANDS))
    return np.array(tables)
