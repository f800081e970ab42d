"""This package's part in merging a guest into an account, and in the download of all data."""

from typing import Any

from django.dispatch import receiver

from games.learning import reviews, services
from games.learning.models import MistakeTry
from games.models import Player
from games.services.player_signals import data_wanted, guest_merging


@receiver(guest_merging)
def merge(sender: object, guest: Player, player: Player, **signal: Any) -> None:
    services.merge(guest=guest, player=player)


@receiver(data_wanted)
def export(sender: object, player: Player, **signal: Any) -> dict[str, Any]:
    latest = player.puzzle_tries.last()
    mistakes = MistakeTry.objects.filter(review__in=reviews.own(player).values("pk"))
    return {
        "lessons": list(player.lessons.order_by("pk").values("lesson", "path", "is_finished")),
        "puzzle_rating": latest and round(latest.mean),
        "puzzles": list(player.puzzle_tries.values("puzzle", "answer", "is_right", "tried_at")),
        "mistakes_tried": list(mistakes.values("review", "index", "is_solved", "tried_at")),
    }
