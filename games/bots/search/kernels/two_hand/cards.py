"""Piles and tricks in two-hand."""

from games.bots.search.kernels.bitsets import above, suit_faces
from games.bots.search.kernels.jit import inlined
from games.bots.search.kernels.structs import Record
from games.bots.search.kernels.two_hand.structs import FACES, NO_CARD, TWICE


@inlined
def plus(pile: int, faces: int) -> int:
    """Add one card of each face."""
    return pile | (pile & faces) << TWICE | faces


@inlined
def minus(pile: int, faces: int) -> int:
    """Take out one card of each face that is there."""
    twins = pile >> TWICE & faces
    return pile & ~(twins << TWICE) & ~(faces & ~twins)


@inlined
def copies(pile: int, face: int) -> int:
    return (pile >> face & 1) + (pile >> face + TWICE & 1)


@inlined
def beats(rules: Record, face: int, led: int) -> bool:
    return face > led if face >> 3 == led >> 3 else bool(face >> 3 == rules.trump)


@inlined
def playable_at_the_end(rules: Record, pile: int, led: int) -> int:
    faces = pile & FACES
    if led == NO_CARD:
        return faces
    following, trumps = faces & suit_faces(led >> 3), faces & suit_faces(rules.trump)
    must_beat, higher = rules.must_always_beat != 0 or led >> 3 == rules.trump, faces & above(led)
    if must_beat and higher:
        return higher
    return following or trumps or faces
