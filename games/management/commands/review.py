import sys
from typing import Any

from django.core.management.base import CommandParser

from games.bots.search import warm_up
from games.coach import review
from games.engine.errors import Malformed
from games.engine.playable_hand import PlayableHand
from games.management.record_command import RecordCommand

PRINTED = ("index", "played", "best", "cost", "flagged")


class Command(RecordCommand):
    help = "Print what each of a seat's decisions cost, judged on what the seat could know."

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        parser.add_argument("--seat", type=int, required=True, help="counted from 0")
        parser.add_argument("--seed", type=int, default=0, help="which deals are sampled")

    def answer(self, hand: PlayableHand, options: dict[str, Any]) -> dict[str, Any]:
        if not 0 <= options["seat"] < hand.rules.seats:
            raise Malformed(f"--seat must be from 0 to {hand.rules.seats - 1} for this game.")
        warm_up.prepare(lambda text: print(text, file=sys.stderr))
        seed = options["seed"] % 1_000_000
        verdicts = (review.judge(*each, seed) for each in review.decisions(hand, options["seat"]))
        return {"decisions": [{key: getattr(each, key) for key in PRINTED} for each in verdicts]}
