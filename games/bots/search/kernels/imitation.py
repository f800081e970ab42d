"""The gradient by which the habits network learns to predict the cards of a finished hand."""

import numpy as np

from games.bots.search.kernels.gradients import add_gradient, find_rows
from games.bots.search.kernels.jit import kernel
from games.bots.search.kernels.policy import RATING_SCALE, rate_cards
from games.bots.search.kernels.structs import FEATURES, HABITS, SUITS, UNITS, Array, Record
from games.bots.search.kernels.tricks import begin_play, play_card, playable, set_out


@kernel
def imitate_hand(
    rules: Record, position: Record, hand: Record, weights: Array, gradients: Array
) -> None:
    """Replay a PLAYED_HAND, and add up the gradient of the log-likelihood of its cards."""
    rows, units = np.zeros(FEATURES, np.uint16), np.zeros(UNITS, np.float32)
    set_out(position, hand.cards)
    begin_play(rules, position, hand.bidder, hand.trump)
    position.network = HABITS
    for played in hand.history[: rules.seats * rules.hand_size]:
        allowed = playable(rules, position)
        faces = np.array([face for face in range(8 * SUITS) if allowed >> face & 1])
        if len(faces) > 1:
            best = rate_cards(rules, position, allowed)
            odds = np.exp((position.ratings[faces] - position.ratings[best]) / RATING_SCALE)
            for index, face in enumerate(faces):
                find_rows(rules, position, face, rows)
                push = np.float32((face == played) - odds[index] / odds.sum())
                add_gradient(weights, rows, units, push, gradients)
        play_card(rules, position, played)
