"""The gradient of a network's rating of one card. No move in a real game uses these floats."""

import numpy as np

from games.bots.search.kernels.card_counting import knowledge_of
from games.bots.search.kernels.features import (
    card_features,
    hand_features,
    suit_features,
    trick_for,
)
from games.bots.search.kernels.jit import kernel
from games.bots.search.kernels.policy import first_row
from games.bots.search.kernels.structs import FEATURES, FIRST_ROWS, Array, Record


@kernel
def find_rows(rules: Record, position: Record, face: int, rows: Array) -> None:
    known, suit = knowledge_of(rules, position), face >> 3
    shared = hand_features(rules, position, known) + suit_features(position, known, suit)
    values = shared + card_features(known, trick_for(rules, position, known, suit), face)
    for feature in range(FEATURES):
        rows[feature] = first_row(position, suit) + FIRST_ROWS[feature] + values[feature]


@kernel
def add_gradient(
    weights: Array, rows: Array, units: Array, push: np.float32, gradients: Array
) -> None:
    units[:] = 0
    for row in rows:
        for unit in range(len(units)):
            units[unit] += weights[row, unit]
    for unit in range(len(units)):
        gradients[-1, unit] += push * max(units[unit], 0)
        units[unit] = push * weights[-1, unit] * (units[unit] > 0)
    for row in rows:
        for unit in range(len(units)):
            gradients[row, unit] += units[unit]
