"""AdamW for one of the networks, whose weights the kernels read as whole numbers."""

import numpy as np

from games.bots.search.kernels import policy
from games.bots.search.kernels.structs import Array, Record

_LARGEST = 127 / policy.FEATURE_SCALE  # a feature's weight is kept in one byte


def weights_of(record: Record, network: int, rating_scale: float = 1) -> Array:
    """A network as floats, with its ratings times `rating_scale`. The last row is for the units."""
    features = record["feature_weights"][network] / policy.FEATURE_SCALE
    units = record["unit_weights"][network] / policy.UNIT_SCALE * rating_scale
    return np.vstack((features, units)).astype(np.float32)


def quantize_into(record: Record, network: int, weights: Array) -> None:
    record["feature_weights"][network] = np.rint(weights[:-1] * policy.FEATURE_SCALE)
    record["unit_weights"][network] = np.rint(weights[-1] * policy.UNIT_SCALE)


class AdamW:
    """Climbs gradients, changing `weights` in place. The features' weights decay toward `prior`."""

    def __init__(self, weights: Array, decay: float, prior: Array) -> None:
        self.weights, self.decay, self.prior, self.steps = weights, decay, prior, 0
        self.mean, self.mean_square = np.zeros_like(weights), np.zeros_like(weights)

    def step(self, gradients: Array, rate: float) -> None:
        weights, self.steps = self.weights, self.steps + 1
        # The tiny addition keeps unused rows out of the denormal numbers, which are slow.
        self.mean += 0.1 * (gradients - self.mean) + 1e-20
        self.mean_square += max(0.002, 1 / self.steps) * (gradients**2 - self.mean_square)
        weights[:-1] -= rate * self.decay * (weights[:-1] - self.prior[:-1])
        # Adam's epsilon is 1 here, so that a rare feature takes no huge step at its first example.
        weights += rate * self.mean / (np.sqrt(self.mean_square) + 1)
        np.clip(weights, -_LARGEST, _LARGEST, out=weights)
