"""The rollout policy: a small network that rates a card.

Each feature picks one row of weights. The rows are summed, passed through a ReLU, and weighted.
There are three networks:

- HIDDEN_HANDS plays as well as it can on what its player could see.
- OPEN_HANDS sees every hand of a sampled deal, and plays the later tricks of a card's rollouts, by
  when good players have worked out most of it.
- HABITS plays no rollout. It foretells a player's card, so that cards played say where others are.
"""

from games.bots.search.kernels.bitsets import first_face, suit_faces
from games.bots.search.kernels.card_counting import knowledge_of
from games.bots.search.kernels.features import (
    card_features,
    hand_features,
    suit_features,
    trick_for,
)
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.simd import rating, suit_units
from games.bots.search.kernels.structs import FEATURE_ROWS, Record
from games.bots.search.kernels.tricks import play_card, playable

FEATURE_SCALE = 64  # weights are fixed-point numbers, and these stand for 1.0
UNIT_SCALE = 256
RATING_SCALE = FEATURE_SCALE * UNIT_SCALE
OPEN_TRICKS = 9  # how many of the last tricks are played with open hands


@inlined
def first_row(position: Record, suit: int) -> int:
    """Where the set of weights for playing this suit begins."""
    return (int(position.place == 0) * 2 + int(suit == position.trump)) * FEATURE_ROWS


@kernel
def rate_cards(rules: Record, position: Record, faces: int) -> int:
    """Put each face's rating in `position.ratings`, and return the best face."""
    known, best, best_rating = knowledge_of(rules, position), 0, -(1 << 40)
    of_hand, outputs = hand_features(rules, position, known), rules.unit_weights[position.network]
    while faces:
        suit = first_face(faces) >> 3
        # This is only the set's first row. The SIMD code reads the others from there.
        weights = rules.feature_weights[position.network, first_row(position, suit)]
        units = suit_units(weights, of_hand + suit_features(position, known, suit))
        trick = trick_for(rules, position, known, suit)
        while faces & suit_faces(suit):
            face = first_face(faces)
            faces &= faces - 1
            features = card_features(known, trick, face)
            rated = position.ratings[face] = rating(units, weights, features, outputs)
            if rated > best_rating:
                best, best_rating = face, rated
    return best


@inlined
def best_card(rules: Record, position: Record) -> int:
    faces = playable(rules, position)
    return rate_cards(rules, position, faces) if faces & faces - 1 else first_face(faces)


@kernel
def rollout(rules: Record, position: Record) -> None:
    while position.tricks_left:
        play_card(rules, position, best_card(rules, position))
