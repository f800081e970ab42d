"""Sets of faces and piles of cards, as bit masks."""

from typing import Any

from numba import extending, types

from games.bots.search.kernels.jit import inlined
from games.bots.search.kernels.structs import (
    ALL_FACES,
    EVERY_SUIT,
    MAX_COPIES,
    NO_FACE,
    ONE_SUIT,
    Array,
    Masks,
    Pile,
)


def _count_bits(_typing_context: Any, _mask: Any) -> Any:
    return types.int64(types.int64), lambda _context, builder, _sign, args: builder.ctpop(args[0])


def _count_leading_zeros(_typing_context: Any, _mask: Any) -> Any:
    def write(context: Any, builder: Any, _signature: Any, args: Any) -> Any:
        return builder.ctlz(args[0], context.get_constant(types.boolean, False))

    return types.int64(types.int64), write


bit_count: Any = extending.intrinsic(_count_bits)
_leading_zeros: Any = extending.intrinsic(_count_leading_zeros)


@inlined
def first_face(faces: int) -> int:
    return int(bit_count((faces & -faces) - 1))


@inlined
def highest(faces: int) -> int:
    """The set of only the highest of these faces; empty if there are none."""
    return int(1 << 63 - _leading_zeros(faces | 1) & faces)


@inlined
def suit_faces(suit: int) -> int:
    return ONE_SUIT << 8 * suit


@inlined
def above(face: int) -> int:
    """The higher faces of the same suit."""
    return suit_faces(face >> 3) & -(2 << face)


@inlined
def below_any(faces: int) -> int:
    """The faces that are lower than one of these in the same suit."""
    lower = faces >> 1 & ALL_FACES
    lower |= lower >> 1 & ALL_FACES
    lower |= lower >> 2 & ALL_FACES
    return lower | lower >> 1 & ALL_FACES


@inlined
def lowest_of_each_suit(faces: int) -> int:
    return faces & ~((faces | NO_FACE * EVERY_SUIT) - EVERY_SUIT)


@inlined
def count(pile: Pile | Masks, faces: int) -> int:
    total = 0
    for copy in range(MAX_COPIES):
        total += bit_count(pile[copy] & faces)
    return total


@inlined
def add(pile: Pile, face: int) -> None:
    for copy in range(MAX_COPIES - 1, 0, -1):
        pile[copy] |= pile[copy - 1] & 1 << face
    pile[0] |= 1 << face


@inlined
def remove(pile: Pile, face: int) -> None:
    for copy in range(MAX_COPIES - 1):
        pile[copy] &= pile[copy + 1] | ~(1 << face)
    pile[MAX_COPIES - 1] &= ~(1 << face)


@inlined
def copy_pile(target: Pile, source: Pile) -> None:
    for copy in range(MAX_COPIES):
        target[copy] = source[copy]


@inlined
def add_all(pile: Pile, cards: Pile) -> None:
    for copy in range(MAX_COPIES):
        faces = cards[copy]
        while faces:
            add(pile, first_face(faces))
            faces &= faces - 1


@inlined
def remove_all(pile: Pile, cards: Pile) -> None:
    for copy in range(MAX_COPIES):
        faces = cards[copy]
        while faces:
            remove(pile, first_face(faces))
            faces &= faces - 1


@inlined
def random_below(rng: Array, sides: int) -> int:
    """Return a number below `sides`. Multiply-with-carry, which never overflows 63 bits."""
    rng[0] = 2083801278 * (rng[0] & 0xFFFFFFFF) + (rng[0] >> 32)
    return int((rng[0] & 0xFFFFFFFF) * sides >> 32)
