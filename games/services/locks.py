"""Row locks. Take a player's before a game's, so that no two requests can wait on each other."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.db.models import F

from games.models import Game, Player
from games.services.errors import Refused


@contextmanager
def locked_game(game: Game) -> Iterator[Game]:
    """Yield the game afresh and locked, and let everyone at it know that something has changed."""
    with transaction.atomic():
        if not Game.objects.filter(pk=game.pk).update(version=F("version") + 1):
            raise Refused("This table has been closed.")
        yield Game.objects.get(pk=game.pk)


def lock_player(player: Player) -> None:
    """For a transaction that gives a player something: they can't be deleted until it ends."""
    if not Player.objects.select_for_update(no_key=True).filter(pk=player.pk).exists():
        raise Refused("This browser’s player has just been deleted or signed in. Please try again.")
