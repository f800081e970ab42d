"""Training the rollout policy by self-play: REINFORCE over every legal card, with Adam."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from games.bots.search import encoding
from games.bots.search.kernels import policy, self_play, structs
from games.bots.search.kernels.structs import Array, Record
from games.engine.rules import Rules

HANDS_A_STEP = 64
LEARNING_RATE = 0.01
_LARGEST = 127 / policy.FEATURE_SCALE  # a feature's weight is kept in one byte


def train(rules: Rules, steps: int, seed: int, progress: Iterable[int]) -> Record:
    """Return the rules with a policy learned from nothing. `progress` counts off the steps."""
    record, rng = encoding.untrained(rules), encoding.rng(seed)
    pack = np.array([encoding.FACE[card] for card in rules.pack])
    positions = np.zeros(2, structs.POSITION)
    shape = (2 * structs.FEATURE_ROWS + 1, structs.UNITS)
    weights = np.random.default_rng(seed).normal(0, 0.05, shape).astype(np.float32)
    weights[-1] = np.resize([0.4, -0.4], structs.UNITS)
    adam_m, adam_v = np.zeros_like(weights), np.zeros_like(weights)
    for step in progress:
        _round_into(record, weights)
        gradients = np.zeros_like(weights)
        self_play.train_on_hands(record, positions, pack, rng, HANDS_A_STEP, weights, gradients)
        adam_m += 0.1 * (gradients - adam_m)
        adam_v += max(0.002, 1 / (step + 1)) * (gradients**2 - adam_v)
        # Adam's epsilon is 1 here, so that a rare feature takes no huge step at its first example.
        weights += LEARNING_RATE * (1 - step / steps) * adam_m / (np.sqrt(adam_v) + 1)
        np.clip(weights, -_LARGEST, _LARGEST, out=weights)
    _round_into(record, weights)
    return record


def _round_into(record: Record, weights: Array) -> None:
    record["feature_weights"] = np.rint(weights[:-1] * policy.FEATURE_SCALE)
    record["unit_weights"] = np.rint(weights[-1] * policy.UNIT_SCALE)


def save(record: Record, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(
            file, feature_weights=record["feature_weights"], unit_weights=record["unit_weights"]
        )
