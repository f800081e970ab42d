"""The last tricks, solved exactly with all hands open: alpha-beta on an explicit stack."""

from games.bots.search.kernels.bitsets import first_face
from games.bots.search.kernels.jit import kernel
from games.bots.search.kernels.payoff import payoff
from games.bots.search.kernels.structs import Array, Record
from games.bots.search.kernels.tricks import play_card, playable

UNTRIED, FLOOR, CEILING = 0, 1, 2
_ENDLESS = 1 << 40


@kernel
def solve(rules: Record, evidence: Record, positions: Array, bounds: Array) -> int:
    """Return the payoff of positions[0], which is unfinished. The rest is the stack."""
    ours, depth = positions[0].team[evidence.seat], 0
    bounds[0, UNTRIED] = playable(rules, positions[0])
    bounds[0, FLOOR], bounds[0, CEILING] = -_ENDLESS, _ENDLESS
    while True:
        untried = bounds[depth, UNTRIED]
        if untried and bounds[depth, FLOOR] < bounds[depth, CEILING]:
            bounds[depth, UNTRIED] = untried & untried - 1
            positions[depth + 1] = positions[depth]
            position = positions[depth + 1]
            play_card(rules, position, first_face(untried))
            if position.tricks_left:
                depth += 1
                bounds[depth, UNTRIED] = playable(rules, position)
                bounds[depth, FLOOR] = bounds[depth - 1, FLOOR]
                bounds[depth, CEILING] = bounds[depth - 1, CEILING]
                continue
            value = payoff(rules, evidence, position, evidence.bid)
        else:
            position = positions[depth]
            value = bounds[depth, FLOOR if position.team[position.turn] == ours else CEILING]
            if depth == 0:
                return int(value)
            depth -= 1
        position = positions[depth]
        if position.team[position.turn] == ours:
            bounds[depth, FLOOR] = max(bounds[depth, FLOOR], value)
        else:
            bounds[depth, CEILING] = min(bounds[depth, CEILING], value)
