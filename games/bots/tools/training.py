"""Training the rollout policy by self-play: REINFORCE over the legal cards, with AdamW."""

from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from games.bots.search import encoding
from games.bots.search.kernels import policy, self_play, structs
from games.bots.search.kernels.structs import Array, Record
from games.engine.rules import Rules

HANDS_A_STEP = 128
LEARNING_RATE = 0.01
WEIGHT_DECAY = 0.03
_LARGEST = 127 / policy.FEATURE_SCALE  # a feature's weight is kept in one byte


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
        weights = _starting_from(record, network)
    return record


def _improve(
    record: Record, network: int, weights: Array, pack: Array, steps: int, seed: int
) -> Iterator[None]:
    """Train one of the record's networks from these weights, and yield after each step."""
    positions, rng = np.zeros(2, structs.POSITION), encoding.rng(seed)
    adam_m, adam_v = np.zeros_like(weights), np.zeros_like(weights)
    for step in range(steps):
        _round_into(record, network, weights)
        gradients = np.zeros_like(weights)
        self_play.train_on_hands(
            record, positions, pack, rng, HANDS_A_STEP, network, weights, gradients
        )
        # The tiny addition keeps unused rows out of the denormal numbers, which are slow.
        adam_m += 0.1 * (gradients - adam_m) + 1e-20
        adam_v += max(0.002, 1 / (step + 1)) * (gradients**2 - adam_v)
        rate = LEARNING_RATE * (1 - step / steps)
        weights[:-1] *= 1 - rate * WEIGHT_DECAY
        # Adam's epsilon is 1 here, so that a rare feature takes no huge step at its first example.
        weights += rate * adam_m / (np.sqrt(adam_v) + 1)
        np.clip(weights, -_LARGEST, _LARGEST, out=weights)
        yield
    weights[adam_v == 0] = 0  # many rows stand for what can't happen, and would swell the file
    _round_into(record, network, weights)


def _starting_from(record: Record, network: int) -> Array:
    """A trained network's weights, with its ratings halved so that it tries other cards again."""
    features = record["feature_weights"][network] / policy.FEATURE_SCALE
    units = record["unit_weights"][network] / policy.UNIT_SCALE / 2
    return np.vstack((features, units)).astype(np.float32)


def _round_into(record: Record, network: int, weights: Array) -> None:
    record["feature_weights"][network] = np.rint(weights[:-1] * policy.FEATURE_SCALE)
    record["unit_weights"][network] = np.rint(weights[-1] * policy.UNIT_SCALE)


def save(record: Record, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(
            file, feature_weights=record["feature_weights"], unit_weights=record["unit_weights"]
        )
