"""A pad's sheet as rows for a spreadsheet."""

from collections.abc import Iterator

from games.engine.cards import SUIT_NAMES
from games.pad.models import Pad
from games.pad.presenters import sheet


def csv_rows(pad: Pad) -> Iterator[list[object]]:
    for_chips = pad.rules.is_for_chips
    columns = ["meld", "tricks", "change", *(["chips", "points"] if for_chips else ["total"])]
    yield [
        *("Hand", "Entry", "Trump", "Outcome"),
        *(f"{name} {column}" for name in pad.names for column in columns),
        *(["Kitty"] if for_chips else []),
        *("Mark", "Was"),
    ]
    for row in sheet.rows(pad):
        cells = [[c.meld, c.tricks, c.change, c.total, c.points][: len(columns)] for c in row.cells]
        figures = [figure for cell in cells for figure in cell] + ([row.kitty] if for_chips else [])
        yield [
            *(row.hand, row.title, SUIT_NAMES.get(row.trump), row.outcome),
            *(figures if cells else [None] * (len(columns) * len(pad.names) + for_chips)),
            *(row.mark, " | ".join(row.earlier if cells else [*row.earlier, row.written])),
        ]
