"""The files that hold Sharp's networks."""

from functools import lru_cache
from pathlib import Path

import numpy as np

from games.bots.search.encoding import shape_of, untrained
from games.bots.search.kernels import structs
from games.bots.search.kernels.structs import Record
from games.engine.rules import Rules

# The networks that each kind of file holds.
POLICY_SLICE = slice(structs.POLICY_COUNT)
HABITS_SLICE = slice(structs.HABITS, structs.NETWORK_COUNT)


def weights_file(rules: Rules) -> Path:
    return Path(structs.__file__).with_name("weights") / f"{shape_of(rules)}.npz"


def habits_file(rules: Rules) -> Path:
    return Path(structs.__file__).with_name("habits") / f"{shape_of(rules)}.npz"


@lru_cache(maxsize=20)  # each is nearly two megabytes
def trained(rules: Rules) -> Record:
    """Return the rules with their networks. Threads share the record, so nothing writes it."""
    record = with_weights(rules, weights_file(rules))
    load(record, HABITS_SLICE, habits_file(rules))
    return record


def with_weights(rules: Rules, path: Path) -> Record:
    record = untrained(rules)
    load(record, POLICY_SLICE, path)
    return record


def load(record: Record, networks: slice, path: Path) -> None:
    with np.load(path) as weights:
        for name in weights.files:
            record[name][networks] = weights[name]


def save(record: Record, networks: slice, path: Path) -> None:
    weights = {name: record[name][networks] for name in ("feature_weights", "unit_weights")}
    with path.open("wb") as file:
        np.savez_compressed(file, **weights)
