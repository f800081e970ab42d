"""The shared shape of the commands that answer hand records, one JSON line for each."""

import io
import json
import sys
from pathlib import Path
from typing import Any, cast

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine.errors import Malformed, PinochleError
from games.engine.playable_hand import PlayableHand
from games.engine.record import from_record
from games.engine.record_file import read_records
from games.management.output import print_line


class RecordCommand(BaseCommand):
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file", nargs="?", default="-", help="one record, or one a line (default: stdin)"
        )

    def answer(self, hand: PlayableHand, options: dict[str, Any]) -> dict[str, Any]:
        raise NotImplementedError

    def handle(self, *args: Any, **options: Any) -> None:
        answered = refused = 0
        with _open(options["file"]) as stream:
            for record in read_records(stream):
                try:
                    if isinstance(record, Malformed):
                        raise record
                    reply = self.answer(from_record(record), options)
                except PinochleError as error:
                    reply = {"error": str(error)}
                    refused += 1
                answered += 1
                self._print(reply)
        if not answered:
            self._print({"error": "There is no hand record in the input."})
        if refused or not answered:
            sys.exit(1)

    def _print(self, reply: dict[str, Any]) -> None:
        print_line(self.stdout, json.dumps(reply))


def _open(name: str) -> io.BufferedReader:
    if name == "-":
        return cast(io.BufferedReader, sys.stdin.buffer)
    try:
        return Path(name).open("rb")
    except OSError as error:
        raise CommandError(f"Can't read {name}: {error.strerror}.") from error
