"""Training the rollout policy by self-play: REINFORCE over the legal cards, with AdamW."""

from collections.abc import Callable, Iterator

import numpy as np

from games.bots.search import encoding
from games.bots.search.kernels import self_play, structs
from games.bots.search.kernels.structs import Array, Record
from games.bots.tools.optimizer import AdamW, quantize_into, weights_of
from games.engine.rules import Rules

HANDS_A_STEP = 128
LEARNING_RATE = 0.01
WEIGHT_DECAY = 0.03


def train(rules: Rules, steps: int, seed: int, after_a_step: Callable[[], object]) -> Record:
    """Return the rules with a policy learned from nothing, in so many steps for each network."""
    record = encoding.untrained(rules)
    shape = (structs.WEIGHT_SETS * structs.FEATURE_ROWS + 1, structs.UNITS)
    weights = np.random.default_rng(seed).normal(0, 0.04, shape).astype(np.float32)
    weights[-1] = np.resize([0.4, -0.4], structs.UNITS)
    pack = [encoding.FACE[card] for card in rules.pack]
    for network in (structs.HIDDEN_HANDS, structs.OPEN_HANDS):
        for _ in _improve(record, network, weights, np.array(pack), steps, seed):
            after_a_step()
        # The next network starts less sure, so that it tries other cards again.
        weights = weights_of(record, network, rating_scale=0.5)
    return record


def _improve(
    record: Record, network: int, weights: Array, pack: Array, steps: int, seed: int
) -> Iterator[None]:
    """Train one of the record's networks from these weights, and yield after each step."""
    positions, rng = np.zeros(2, structs.POSITION), encoding.rng(seed)
    adam = AdamW(weights, WEIGHT_DECAY, prior=np.zeros_like(weights))
    for step in range(steps):
        quantize_into(record, network, weights)
        gradients = np.zeros_like(weights)
        self_play.train_on_hands(
            record, positions, pack, rng, HANDS_A_STEP, network, weights, gradients
        )
        adam.step(gradients, LEARNING_RATE * (1 - step / steps))
        yield
    # Many rows stand for what can't happen, and would swell the file.
    weights[adam.mean_square == 0] = 0
    quantize_into(record, network, weights)
