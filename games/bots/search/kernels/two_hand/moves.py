"""Playing, melding and drawing in two-hand, as the engine has them.

One thing differs. Of two equal cards on the table, a rollout keeps the one that is free for more.
"""

from games.bots.search.kernels.bitsets import first_face
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import Record
from games.bots.search.kernels.two_hand.cards import beats, minus, plus
from games.bots.search.kernels.two_hand.structs import (
    DIX,
    DRAW,
    FACES,
    KINDS,
    MARRIAGE,
    NO_CARD,
    RUN,
    TWICE,
)


@inlined
def _score(position: Record, points: int) -> None:
    position.margin += -points if position.turn else points


@inlined
def _take(position: Record, seat: int, face: int) -> None:
    position.held[seat] = plus(position.held[seat], 1 << face)
    position.in_hand[seat] = plus(position.in_hand[seat], 1 << face)
    for kind in range(KINDS):
        position.free[seat, kind] = plus(position.free[seat, kind], 1 << face)


@kernel
def deal_to(position: Record, seat: int, face: int) -> None:
    position.in_stock = minus(position.in_stock, 1 << face)
    _take(position, seat, face)


@kernel
def play(rules: Record, position: Record, face: int) -> None:
    seat, led = position.turn, position.led
    held = position.held[seat] = minus(position.held[seat], 1 << face)
    position.in_hand[seat] &= held  # so a copy on the table goes first
    for kind in range(KINDS):
        position.free[seat, kind] &= held
    if led == NO_CARD:
        position.led, position.turn = face, 1 - seat
        return
    position.led, position.turn = NO_CARD, seat if beats(rules, face, led) else 1 - seat
    _score(position, rules.worth[led] + rules.worth[face] + (0 if held else rules.last_trick))


@kernel
def draw(position: Record) -> None:
    for seat in (position.turn, 1 - position.turn):
        position.stock_left -= 1
        if position.stock_left:
            deal_to(position, seat, int(position.stock[position.stock_left - 1]))
        else:
            _take(position, seat, position.turned)


@inlined
def is_open(rules: Record, position: Record, pattern: int) -> bool:
    cards, seat = rules.pattern_cards[pattern], position.turn
    is_whole = cards & ~position.free[seat, rules.pattern_kind[pattern]] == 0
    return bool(is_whole and cards & position.in_hand[seat] != 0)


@kernel
def declare(rules: Record, position: Record, move: int) -> None:
    """Score the dix or an open meld for the seat on turn. DRAW declares nothing."""
    if move == DIX:
        _dix(rules, position)
    elif move != DRAW:
        _meld(rules, position, move)


@inlined
def _dix(rules: Record, position: Record) -> None:
    seat, nine = position.turn, 8 * rules.trump
    _score(position, rules.dix)
    position.in_hand[seat] = minus(position.in_hand[seat], 1 << nine)
    if position.turned != nine:
        position.held[seat] = minus(position.held[seat], 1 << nine)
        _take(position, seat, position.turned)
        position.turned = nine


@inlined
def _meld(rules: Record, position: Record, pattern: int) -> None:
    seat, cards, kind = position.turn, rules.pattern_cards[pattern], rules.pattern_kind[pattern]
    _score(position, rules.pattern_points[pattern])
    free, in_hand = position.free[seat], position.in_hand[seat]
    for faces in (cards & FACES, cards >> TWICE):
        on_table = free[kind] & ~position.in_hand[seat]
        from_hand = faces & ~on_table & ~(on_table >> TWICE)
        position.in_hand[seat] = minus(position.in_hand[seat], from_hand)
        free[kind] = minus(free[kind], faces)
    if position.in_hand[seat] == in_hand:  # one card must come from the hand
        position.in_hand[seat] = minus(in_hand, 1 << first_face(cards & in_hand))
    if kind == RUN:
        free[MARRIAGE] = minus(free[MARRIAGE], cards) | position.in_hand[seat]
