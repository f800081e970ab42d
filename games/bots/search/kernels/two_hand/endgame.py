"""The last twelve tricks, solved exactly: negamax with alpha-beta and a transposition table."""

from games.bots.search.kernels.bitsets import first_face
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import Array, Record
from games.bots.search.kernels.two_hand.cards import beats, minus, playable_at_the_end
from games.bots.search.kernels.two_hand.policy import best_last_card
from games.bots.search.kernels.two_hand.structs import NO_CARD

ENDLESS = 1000
_PRIME = 2_147_483_629


@kernel
def solve(rules: Record, stack: Array, table: Array, first: Array, floor: int, ceiling: int) -> int:
    """Return the margin of the player on turn, or the nearer bound if it lies beyond them.

    `first` is that player's pile, the other's, the card led, and the faces that may be tried.
    """
    depth = 0
    _enter(rules, stack[0], first[0], first[1], first[2], floor, ceiling)
    stack[0].untried &= first[3]
    while True:
        node = stack[depth]
        if node.untried and node.floor < node.ceiling:
            is_best_untried = node.untried >> node.best_card & 1
            node.card = node.best_card if is_best_untried else first_face(node.untried)
            node.untried &= ~(1 << node.card)
            depth += 1
            _enter_after(rules, node, stack[depth])
            _recall(stack[depth], table)
            continue
        if depth == 0:
            return int(min(max(node.best, floor), ceiling))
        _remember(node, table)
        depth -= 1
        parent = stack[depth]
        gain, keeps_turn = _result(rules, parent)
        value = gain + node.best if keeps_turn else gain - node.best
        if value > parent.best:
            parent.best, parent.best_card = value, parent.card
            parent.floor = max(parent.floor, value)


@inlined
def _result(rules: Record, node: Record) -> tuple[int, bool]:
    """What a node's card gains at once, and whether its player moves next too."""
    if node.led == NO_CARD:
        return 0, False
    points = rules.worth[node.led] + rules.worth[node.card]
    points += 0 if node.theirs else rules.last_trick
    return (points, True) if beats(rules, node.card, node.led) else (-points, False)


@kernel
def _enter(
    rules: Record, node: Record, mine: int, theirs: int, led: int, floor: int, ceiling: int
) -> None:
    node.mine, node.theirs, node.led = mine, theirs, led
    node.floor, node.first_floor, node.ceiling = floor, floor, ceiling
    node.untried, node.best = playable_at_the_end(rules, mine, led), -ENDLESS if mine else 0
    node.best_card = best_last_card(rules, mine, theirs, led) if mine else 0  # to try first


@inlined
def _enter_after(rules: Record, node: Record, child: Record) -> None:
    rest, (gain, keeps_turn) = minus(node.mine, 1 << node.card), _result(rules, node)
    led = node.card if node.led == NO_CARD else NO_CARD
    if keeps_turn:
        _enter(rules, child, rest, node.theirs, led, node.floor - gain, node.ceiling - gain)
    else:
        _enter(rules, child, node.theirs, rest, led, gain - node.ceiling, gain - node.floor)


@inlined
def _slot(node: Record, table: Array) -> int:
    return int((node.mine % _PRIME * 40_503 + node.theirs) % _PRIME % len(table))


@inlined
def _recall(node: Record, table: Array) -> None:
    known = table[_slot(node, table)]
    if node.led != NO_CARD or not node.mine:
        return
    if known.mine == node.mine and known.theirs == node.theirs:
        node.best_card = known.best_card
        if known.at_least >= node.ceiling or known.at_least == known.at_most:
            node.untried, node.best = 0, known.at_least
        elif known.at_most <= node.floor:
            node.untried, node.best = 0, known.at_most


@inlined
def _remember(node: Record, table: Array) -> None:
    if node.led != NO_CARD or not node.mine:
        return
    known = table[_slot(node, table)]
    if known.mine != node.mine or known.theirs != node.theirs:
        known.mine, known.theirs = node.mine, node.theirs
        known.at_least, known.at_most = -ENDLESS, ENDLESS
    if node.best > node.first_floor:
        known.at_least, known.best_card = node.best, node.best_card
    if node.best < node.ceiling:
        known.at_most = node.best
