"""Reading hand records from a file or a pipe, as programs write them and editors save them."""

import io
import json
import re
from collections.abc import Iterator

from games.engine.errors import Malformed, NotARecord

SIZE_LIMIT = 64 * 1024  # characters in one record; a real one has about a thousand
_TOO_BIG = f"The record is larger than {SIZE_LIMIT // 1024} KB."
_CONTINUATIONS = (" ", "\t", '"', "]", "}")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"?')
_UNDECODED = re.compile("[\udc80-\udcff]")  # what the surrogateescape handler makes of a bad byte


def read_records(stream: io.BufferedReader) -> Iterator[object]:
    """Yield each record's data as soon as it is complete, or a Malformed in its place.

    A record is one line, or several if it is pretty-printed. One that is broken doesn't take the
    next with it, because a brace at the start of a line always begins a new record.
    """
    pending, depth, skipping = "", 0, False
    for line in _lines(stream):
        if pending and line.startswith("{"):
            yield _decode(pending)
            pending = ""
        if skipping and line.startswith(_CONTINUATIONS):
            continue
        skipping = False
        # Parsing again at every line would take seconds over thousands of short ones.
        bare = _STRING.sub("", line)
        opened = sum(map(bare.count, "{[")) - sum(map(bare.count, "}]"))
        depth = depth + opened if pending else opened
        worth_trying = not pending or depth <= 0
        pending += line
        if worth_trying or len(pending) > SIZE_LIMIT:
            found = _decode(pending)
            if not isinstance(found, _CutShort):
                skipping = isinstance(found, Malformed) and not pending.rstrip().endswith("}")
                pending = ""
                yield found
    if pending:
        yield _decode(pending)


def read_one(stream: io.BufferedReader) -> object:
    """Return the data of the first record, or a Malformed in its place."""
    return next(read_records(stream), NotARecord("There is no hand record in that."))


class _CutShort(NotARecord):
    """Good JSON so far, which more lines may complete."""


def _decode(text: str) -> object:
    if len(text) > SIZE_LIMIT:
        return Malformed(_TOO_BIG)
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        if error.pos >= len(text.rstrip()):
            return _CutShort("The record is not valid JSON: it ends too soon.")
        return NotARecord(f"The record is not valid JSON: {error}.")
    except RecursionError:
        return NotARecord("The record is nested too deeply.")
    except ValueError:
        return Malformed("The record holds a number that is too long.")
    if _UNDECODED.search(text):
        return Malformed("The file must be saved as UTF-8. Some of its letters can’t be read.")
    return data


def _lines(stream: io.BufferedReader) -> Iterator[str]:
    """Yield the lines that aren't blank, never holding more of one than the limit."""
    encoding = json.detect_encoding(stream.peek(4)[:4])
    errors = "surrogateescape" if encoding.startswith("utf-8") else "replace"
    text = io.TextIOWrapper(stream, encoding=encoding, errors=errors)
    while line := text.readline(SIZE_LIMIT + 1):
        rest = line
        line = line if len(line) > SIZE_LIMIT else line.lstrip("\ufeff")
        if line.strip():
            yield line
        while len(rest) > SIZE_LIMIT and not rest.endswith("\n"):
            rest = text.readline(SIZE_LIMIT + 1)
