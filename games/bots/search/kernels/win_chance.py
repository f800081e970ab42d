"""The chance of winning the game after a hand, read from a table that self-play has filled.

In a game to a target, the table is by the points that each of two sides still needs. In a match,
it is by the lead over each other side, with level in the middle.
"""

from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import (
    AFTER_THIS_HAND,
    AT_A_TARGET,
    CERTAIN,
    GRID,
    Array,
    Record,
)

# Who made the bid, by how many sides to our left they sit.
WE_MADE_IT, LEFT_MADE_IT, RIGHT_MADE_IT, NOBODY_MADE_IT = 0, 1, 2, 3
HUGE_LEAD = HUGE_STACK = 1 << 20


@inlined
def _look_up(evidence: Record, x: int, y: int) -> int:
    """Bilinear interpolation, so that every point counts for something."""
    step, chances = evidence.grid_step, evidence.chances
    x, y = min(max(x, 0), (GRID - 1) * step - 1), min(max(y, 0), (GRID - 1) * step - 1)
    row, column, down, across = x // step, y // step, x % step, y % step
    near = chances[row, column] * (step - across) + chances[row, column + 1] * across
    far = chances[row + 1, column] * (step - across) + chances[row + 1, column + 1] * across
    return int((near * (step - down) + far * down) // (step * step))


@inlined
def _to_a_target(
    rules: Record, evidence: Record, ours: int, left: int, right: int, who_made_it: int
) -> int:
    needs = rules.target - ours, rules.target - left, rules.target - right
    if who_made_it != NOBODY_MADE_IT and needs[who_made_it] <= 0:
        return CERTAIN if who_made_it == WE_MADE_IT else 0
    we_need, they_need = needs[0], min(needs[1], needs[2]) if rules.sides > 2 else needs[1]
    if not rules.bidder_out and min(we_need, they_need) <= 0:
        return CERTAIN if we_need < they_need else CERTAIN // 2 if we_need == they_need else 0
    over_left = _look_up(evidence, we_need, needs[1])
    if rules.sides == 2:
        return over_left
    # Luce's rule: the odds against beating both are the sum of the odds against beating each.
    over_right = _look_up(evidence, we_need, needs[2])
    both = over_left * over_right
    return both * CERTAIN // max(1, (over_left + over_right) * CERTAIN - both)


@inlined
def _in_a_match(rules: Record, evidence: Record, ours: int, left: int, right: int) -> int:
    leads = ours - left, ours - right if rules.sides > 2 else HUGE_LEAD
    if evidence.ending == AFTER_THIS_HAND or (rules.is_for_chips and min(ours, left, right) <= 0):
        return CERTAIN if min(leads) > 0 else CERTAIN // 2 if min(leads) == 0 else 0
    level = GRID // 2 * evidence.grid_step
    return _look_up(evidence, level + leads[0], level + leads[1])


@kernel
def chance_after(
    rules: Record, evidence: Record, ours: int, left: int, right: int, who_made_it: int
) -> int:
    """Return the chance of winning, once these are added to the sides' scores or chips."""
    before = evidence.standing
    ours, left, right = before[0] + ours, before[1] + left, before[2] + right
    if evidence.ending == AT_A_TARGET:
        return _to_a_target(rules, evidence, ours, left, right, who_made_it)
    return _in_a_match(rules, evidence, ours, left, right)


@kernel
def fill_table(rules: Record, evidence: Record, results: Array, table: Array) -> None:
    """Fill in the chances before a hand, from those after it and a sample of hands' results.

    Each result is the last four arguments of `chance_after`, and how often they came up.
    """
    step, before, hands = evidence.grid_step, evidence.standing, results[:, 4].sum()
    for row in range(GRID):
        for column in range(GRID):
            if evidence.ending == AT_A_TARGET:
                before[0] = rules.target - max(row * step, 1)
                before[1] = rules.target - max(column * step, 1)
            else:
                before[0] = HUGE_STACK
                before[1] = HUGE_STACK - (row - GRID // 2) * step
                before[2] = HUGE_STACK - (column - GRID // 2) * step
            total = 0
            for each in results:
                total += each[4] * chance_after(rules, evidence, each[0], each[1], each[2], each[3])
            table[row, column] = (total + hands // 2) // hands
