from typing import Any

from games.engine.playable_hand import PlayableHand
from games.engine.record import report
from games.management.record_command import RecordCommand


class Command(RecordCommand):
    help = "Print where each hand record stands after its last action."

    def answer(self, hand: PlayableHand, options: dict[str, Any]) -> dict[str, Any]:
        return report(hand)
