"""What the others see of a person at a table of friends: that they are there, and what they say."""

from datetime import timedelta

from django.db.models import F
from django.utils import timezone

from games.models import Game, Seat
from games.services import locks
from games.services.errors import Refused

WRITTEN_EVERY = timedelta(seconds=15)

PHRASES = ("Nice one", "Sorry, partner", "Thank you", "Well played", "Oh dear", "Back in a minute")


def mark_seen(*, seat: Seat) -> None:
    now, was_away = timezone.now(), seat.is_away
    if now - seat.seen_at < WRITTEN_EVERY:
        return
    Seat.objects.filter(pk=seat.pk).update(seen_at=now)
    seat.seen_at = now
    if was_away:
        Game.objects.filter(pk=seat.game_id).update(version=F("version") + 1)


def say(*, by: Seat, phrase: str) -> None:
    if phrase not in PHRASES:
        raise Refused("Choose one of the set phrases.")
    with locks.locked_game(by.game) as game:
        game.seats.filter(pk=by.pk).update(phrase=phrase, said_at=timezone.now())
