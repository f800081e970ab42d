"""Printing for another program to read."""

import os
import sys

from django.core.management.base import OutputWrapper


def print_line(out: OutputWrapper, line: str) -> None:
    try:
        out.write(line)
        out.flush()
    except BrokenPipeError:
        # The reader has had enough, as `head` does. Python would complain again at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
