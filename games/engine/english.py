"""Small pieces of English."""

from collections.abc import Iterable


def listed(parts: Iterable[str]) -> str:
    """Join as in "Ann, Bob and Cora"."""
    *others, last = parts
    return f"{', '.join(others)} and {last}" if others else last
