"""What the player on turn can work out about the other hands: all, if they are open.

Buried cards count as unseen, even for the bidder, so a seat may be thought sure to hold one.
"""

from typing import NamedTuple

from games.bots.search.kernels.jit import inlined
from games.bots.search.kernels.structs import MAX_COPIES, OPEN_HANDS, Masks, Record
from games.bots.search.kernels.tricks import left_of


class Other(NamedTuple):
    seat: int
    may_hold: int  # sets of faces
    must_hold: int


class Knowledge(NamedTuple):
    mine: Masks
    unseen: Masks
    others: tuple[Other, Other, Other]  # clockwise; of three seats, the last is the player again


@inlined
def _unseen(position: Record, times: int) -> int:
    """The faces of which the player can't see at least so many."""
    faces = 0
    for copy in range(MAX_COPIES + 1 - times):
        faces |= position.out[copy + times - 1] & ~position.held[position.turn, copy]
    return faces


@inlined
def knowledge_of(rules: Record, position: Record) -> Knowledge:
    mine = position.held[position.turn]
    unseen = _unseen(position, 1), _unseen(position, 2), _unseen(position, 3), _unseen(position, 4)
    left = left_of(rules, position.turn)
    across = left_of(rules, left)
    right = left_of(rules, across)
    if_seated = -1 if right != position.turn else 0  # as a mask
    shown = position.shown[left], position.shown[across], position.shown[right] & if_seated
    shown_twice = shown[0] & shown[1] | (shown[0] | shown[1]) & shown[2]
    unplaced = unseen[0] & ~(shown[0] | shown[1] | shown[2]) | unseen[1] & ~shown_twice | unseen[2]
    may = (
        shown[0] | unplaced & ~position.lacks[left],
        shown[1] | unplaced & ~position.lacks[across],
        shown[2] | unplaced & ~position.lacks[right] & if_seated,
    )
    if position.network == OPEN_HANDS:
        held = position.held
        may = shown = held[left, 0], held[across, 0], held[right, 0] & if_seated
    others = (
        Other(left, may[0], shown[0] | may[0] & ~may[1] & ~may[2]),
        Other(across, may[1], shown[1] | may[1] & ~may[0] & ~may[2]),
        Other(right, may[2], shown[2] | may[2] & ~may[0] & ~may[1]),
    )
    return Knowledge((mine[0], mine[1], mine[2], mine[3]), unseen, others)


@inlined
def holds(other: Other, faces: int) -> int:
    """Whether a seat holds any of these faces: 0 no, 1 perhaps, 2 surely."""
    return int(other.may_hold & faces != 0) + int(other.must_hold & faces != 0)
