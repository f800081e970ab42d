"""The `meld` option: a family's own values for rows of the meld table."""

import re
from collections.abc import Mapping, Sequence

from games.engine.errors import Malformed, quoted
from games.engine.rules import MELD_ROWS, Rules, Values
from games.engine.typed_numbers import whole_number

MOST_POINTS = 5000


def rows_of(rules: Rules) -> dict[str, Values]:
    """Those that can be changed: none in two-hand, and no dix in a pack with no nines."""
    rows = MELD_ROWS if rules.has_bidding else ()
    return {row: values for row in rows if (values := getattr(rules, row))}


def row_title(row: str) -> str:
    around = " around" if row in ("aces", "kings", "queens", "jacks") else ""
    return row.replace("_", " ").capitalize() + around


def checked(rows: object, rules: Rules) -> dict[str, Values]:
    """Return the rows as fields of these rules, or raise Malformed with the reason."""
    if not isinstance(rows, dict):
        raise Malformed('The option “meld” must be an object, such as {"run": [250, 1500]}.')
    for row, values in rows.items():
        if row not in MELD_ROWS:
            raise Malformed(f"{quoted(row)} is not a row of meld: there is {', '.join(MELD_ROWS)}.")
        if fault := _fault(values, len(getattr(rules, row))):
            raise Malformed(f"{row_title(row)}: {fault}")
    return {row: tuple(values) for row, values in rows.items()}


def _fault(values: object, copies: int) -> str:
    if not isinstance(values, list | tuple) or len(values) != copies:
        held = f"give {copies} values, for holding it once, twice and so on."
        return held if copies else "this pack has no nines."
    for value in values:
        if type(value) is not int or not 0 <= value <= MOST_POINTS:
            return f"a value must be a whole number from 0 to {MOST_POINTS:,}, not {quoted(value)}."
    return "" if list(values) == sorted(values) else "holding more can’t be worth less."


def as_text(rows: Mapping[str, Sequence[int]]) -> str:
    """As a cookie or a command line has them: "run 250 1500 dix 0 0"."""
    return " ".join(" ".join(map(str, (row, *values))) for row, values in rows.items())


def from_text(text: str) -> dict[str, list[int | str]]:
    """Read that back, or the same in JSON. What is no number is left for `checked` to refuse."""
    rows: dict[str, list[int | str]] = {}
    values: list[int | str] | None = None
    for word in re.findall(r"[^\s,:{}\[\]\"]+", text.lower()):
        if values is None or word[0].isalpha():
            values = rows[word] = []
        else:
            values.append(as_value(word))
    return rows


def as_value(typed: str) -> int | str:
    number = whole_number(typed)
    return typed if number is None else number
