"""How well a sampled deal explains the cards that the others chose to play.

The habits network gives the chance of each choice. A seat's choices depend on no hand but its own,
so the cost of each hand is remembered.
"""

import numpy as np

from games.bots.search.kernels.bitsets import bit_count, first_face
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.likelihood import LOG, chance
from games.bots.search.kernels.policy import RATING_SCALE, rate_cards
from games.bots.search.kernels.structs import (
    BIT,
    HABITS,
    MAX_COPIES,
    MAX_SEATS,
    POSITION,
    Array,
    Pile,
    Record,
    record_type,
)
from games.bots.search.kernels.tricks import begin_play, play_card, playable, set_out

# A little less sure than the network, which learned only from Normal and Sharp.
RATING_A_BIT = RATING_SCALE * 4 // 5
RANDOM_PLAY_RATE = 10  # in 256ths: how often the others are taken to play a card at random
REMEMBERED = 509  # hands for each seat; a prime, since a hand's place is a remainder

_HAND = record_type("cost", cards=("i8", MAX_COPIES))
REPLAYER = np.dtype([("position", POSITION), ("hands", _HAND, (MAX_SEATS, REMEMBERED))], align=True)


@inlined
def _entry(replayer: Record, seat: int, cards: Pile) -> Record:
    return replayer.hands[seat, (cards[0] + 3 * cards[1]) % REMEMBERED]


@inlined
def _choice_cost(rules: Record, position: Record, played: int) -> int:
    faces = playable(rules, position)
    choices = bit_count(faces)
    if choices == 1:
        return 0
    rate_cards(rules, position, faces | 1 << played)
    own, rivals, faces = chance(8 * BIT), 0, faces & ~(1 << played)
    while faces:
        better = position.ratings[first_face(faces)] - position.ratings[played]
        rivals += chance(max(0, 8 * BIT - better * BIT // RATING_A_BIT))
        faces &= faces - 1
    in_256ths = (256 - RANDOM_PLAY_RATE) * own // (own + rivals) + RANDOM_PLAY_RATE // choices
    return int(8 * BIT - LOG[in_256ths])


@kernel
def play_cost(rules: Record, evidence: Record, cards: Array, replayer: Record) -> int:
    """The negative log-likelihood of the others' play so far, had they held these cards."""
    new_seats, position = 0, replayer.position
    for seat in range(rules.seats):
        entry = _entry(replayer, seat, cards[seat])
        for copy in range(MAX_COPIES):
            if seat != evidence.seat and entry.cards[copy] != cards[seat, copy]:
                entry.cards[copy], entry.cost = cards[seat, copy], 0
                new_seats |= 1 << seat
    if new_seats:
        set_out(position, cards)
        begin_play(rules, position, evidence.bidder, evidence.trump)
        position.network = HABITS
        for number in range(evidence.plays):
            seat, played = position.turn, evidence.history[number]
            if new_seats >> seat & 1:
                _entry(replayer, seat, cards[seat]).cost += _choice_cost(rules, position, played)
            play_card(rules, position, played)
    total = 0
    for seat in range(rules.seats):
        total += _entry(replayer, seat, cards[seat]).cost
    return total
