from typing import Any

from django.core.management.base import CommandParser

from games.bots import levels
from games.bots.search import warm_up
from games.engine.errors import Illegal
from games.engine.playable_hand import PlayableHand
from games.management.record_command import RecordCommand


class Command(RecordCommand):
    help = "Print what a computer player would do in the seat to move."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--level", choices=levels.LEVELS, default="normal")

    def handle(self, *args: Any, **options: Any) -> None:
        if options["level"] == "sharp":
            warm_up.prepare(self.stderr.write)
            warm_up.load()
        super().handle(*args, **options)

    def answer(self, hand: PlayableHand, options: dict[str, Any]) -> dict[str, Any]:
        if hand.result:
            raise Illegal("This hand is over, so there is no move to advise.")
        return {"action": str(levels.choose(hand.view(hand.turn), options["level"]))}
