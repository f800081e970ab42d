"""Learning how players tend to play their cards, by imitating finished hands.

The policy is all but indifferent between cards that win alike. Real players are not: one who loses
a trick with a queen seldom holds the nine. Knowing such habits tells Sharp where the cards are.
"""

from collections.abc import Iterable

import numpy as np

from games.bots.search import encoding, networks
from games.bots.search.kernels import imitation, structs
from games.bots.search.kernels.structs import ASIDE, HABITS, Array, Record
from games.bots.tools.optimizer import AdamW, quantize_into, weights_of
from games.engine.cards import SUITS
from games.engine.hand_state import HandState
from games.engine.rules import Rules

HANDS_A_STEP = 16
EPOCHS = 4
LEARNING_RATE = 0.005
WEIGHT_DECAY = 0.3


def learn(rules: Rules, datasets: Iterable[Iterable[HandState]], seed: int) -> Record:
    """Return the rules with habits that start as the policy, fitted to each dataset in turn.

    So the last one counts most, and the earlier ones fill in what it is too small to show.
    """
    record = networks.with_weights(rules, networks.weights_file(rules))
    # Players choose less surely than the policy does.
    weights = weights_of(record, structs.HIDDEN_HANDS, rating_scale=0.6)
    for hands in datasets:
        _fit(record, weights, played_hands(hands), np.random.default_rng(seed))
    quantize_into(record, HABITS, weights)
    return record


def played_hands(hands: Iterable[HandState]) -> Array:
    """Encode those of the hands that were played to the last trick."""
    whole = [hand for hand in hands if not any(hand.held)]
    records = np.zeros(len(whole), structs.PLAYED_HAND)
    for record, hand in zip(records, whole, strict=True):
        plays = hand.plays
        record["bidder"], record["trump"] = hand.bidder, SUITS.index(hand.trump)
        record["history"][: len(plays)] = [encoding.FACE[play.card] for play in plays]
        record["cards"][ASIDE] = encoding.pile(hand.buried)
        for seat in range(hand.rules.seats):
            record["cards"][seat] = encoding.pile(play.card for play in plays if play.seat == seat)
    return records


def _fit(record: Record, weights: Array, hands: Array, rng: np.random.Generator) -> None:
    adam = AdamW(weights, WEIGHT_DECAY, prior=weights.copy())
    position = np.zeros(1, structs.POSITION)[0]
    order = np.concatenate([rng.permutation(len(hands)) for _ in range(EPOCHS)])
    for first in range(0, len(order), HANDS_A_STEP):
        quantize_into(record, HABITS, weights)
        gradients = np.zeros_like(weights)
        for hand in hands[order[first : first + HANDS_A_STEP]]:
            imitation.imitate_hand(record, position, hand, weights, gradients)
        adam.step(gradients, LEARNING_RATE * (1 - first / len(order)))
