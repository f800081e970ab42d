"""Log lines, without the parts of addresses that would let a reader take a seat or an account."""

import logging
import re

_SECRET_PART = re.compile(r"(/(?:games|join|seat|shared|reset|pad|clubs)/)(?!new/)[^\s'\"]+")


class WithoutLinks(logging.Formatter):
    def __init__(self) -> None:
        super().__init__("{asctime} {levelname} {message}", style="{")

    def format(self, record: logging.LogRecord) -> str:
        # A traceback's own lines name source files, whose folder is also called games.
        lines = super().format(record).split("\n")
        return "\n".join(
            line if line.startswith('  File "') else _SECRET_PART.sub(r"\1…", line)
            for line in lines
        )
