"""Whose deal it is."""

import re
from collections.abc import Sequence
from itertools import chain, zip_longest


def people_in(text: str) -> list[str]:
    """Read "Ann & Bob" or "Ann, Bob and Cora" as people."""
    parts = re.split(r"[,;&+/]|\sand\s", text, flags=re.IGNORECASE)
    return [part.strip() for part in parts if part.strip()]


def dealing_order(sides: Sequence[str]) -> list[str]:
    """Sides sit alternately, so the deal goes to one of each in turn."""
    people = [people_in(side) or [side] for side in sides]
    if len({len(each) for each in people}) > 1 and min(map(len, people)) == 1:
        return list(sides)  # as in "Ann & Bob" against "The Smiths"
    return [name for name in chain(*zip_longest(*people)) if name]
