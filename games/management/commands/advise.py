from typing import Any

from django.core.management.base import CommandParser

from games.bots import compiling, levels
from games.engine.errors import Illegal
from games.engine.hand import Hand
from games.engine.view import view_from
from games.management.record_command import RecordCommand


class Command(RecordCommand):
    help = "Print what a computer player would do in the seat to move."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--level", choices=levels.LEVELS, default="normal")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["level"] == "sharp":
            compiling.prepare(self.stderr.write)
            compiling.load()
        super().handle(*args, **options)

    def answer(self, hand: Hand, options: dict[str, Any]) -> dict[str, Any]:
        if hand.result:
            raise Illegal("This hand is over, so there is no move to advise.")
        return {"action": str(levels.choose(view_from(hand, hand.turn), options["level"]))}
