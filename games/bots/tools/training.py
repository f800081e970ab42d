"""Training the play-out policy by self-play: policy gradient over every legal card, with Adam."""

from collections.abc import Iterable
from pathlib import Path

import numpy as np

from games.bots.search import encoding
from games.bots.search.kernels import policy, self_play, structs
from games.bots.search.kernels.structs import Array, Record
from games.engine.rules import Rules

HANDS_A_STEP = 64
LEARNING_RATE = 0.01
_LARGEST = 127 / policy.CUE_SCALE  # a cue's weight is kept in one byte


def train(rules: Rules, steps: int, seed: int, progress: Iterable[int]) -> Record:
    """Return the rules with a policy learned from nothing. `progress` counts off the steps."""
    record, dice = encoding.untrained(rules), encoding.dice(seed)
    pack = np.array([encoding.FACE[card] for card in rules.pack])
    positions = np.zeros(2, structs.POSITION)
    shape = (2 * structs.CUE_ROWS + 1, structs.UNITS)
    weights = np.random.default_rng(seed).normal(0, 0.05, shape).astype(np.float32)
    weights[-1] = np.resize([0.4, -0.4], structs.UNITS)
    drift, spread = np.zeros_like(weights), np.zeros_like(weights)
    for step in progress:
        _round_into(record, weights)
        slopes = np.zeros_like(weights)
        self_play.study(record, positions, pack, dice, HANDS_A_STEP, weights, slopes)
        drift += 0.1 * (slopes - drift)
        spread += max(0.002, 1 / (step + 1)) * (slopes**2 - spread)
        # The 1 keeps a rare cue from leaping at its first example.
        weights += LEARNING_RATE * (1 - step / steps) * drift / (np.sqrt(spread) + 1)
        np.clip(weights, -_LARGEST, _LARGEST, out=weights)
    _round_into(record, weights)
    return record


def _round_into(record: Record, weights: Array) -> None:
    record["cue_weights"] = np.rint(weights[:-1] * policy.CUE_SCALE)
    record["unit_weights"] = np.rint(weights[-1] * policy.UNIT_SCALE)


def save(record: Record, path: Path) -> None:
    with path.open("wb") as file:
        np.savez_compressed(
            file, cue_weights=record["cue_weights"], unit_weights=record["unit_weights"]
        )
