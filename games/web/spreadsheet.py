"""CSV downloads, in which what people typed stays text when a spreadsheet opens it."""

import csv
from collections.abc import Iterable

from django.http import HttpResponse

from games.web import links


def csv_download(name: str, rows: Iterable[Iterable[object]]) -> HttpResponse:
    headers = links.as_download(name)
    response = HttpResponse(content_type="text/csv; charset=utf-8", headers=headers)
    response.write("\N{BYTE ORDER MARK}")  # without it, Excel misreads accents
    writer = csv.writer(response, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(map(_as_text, row) for row in rows)
    return response


def _as_text(cell: object) -> object:
    """An apostrophe stops "=A1" being a formula, "007" a number and "3-4" a date."""
    return f"'{cell}" if isinstance(cell, str) and cell and not cell[0].isalpha() else cell
