"""Deleting inactive guests and their games, for `clear_out`."""

from datetime import datetime

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import DailyResult, Game, Player, Seat
from games.services import batches


def _inactive_guests(since: datetime) -> QuerySet[Player]:
    lately = Q(game__played_at__gte=since) | Q(seen_at__gte=since)
    playing = Seat.objects.filter(lately, player=OuterRef("pk"))
    guests = Player.objects.filter(~Exists(playing), user=None, created_at__lt=since)
    return guests.exclude(active_at__gte=since)


def abandoned_games(since: datetime) -> QuerySet[Game]:
    """Games whose players are all inactive guests, other than those with a leaderboard score."""
    people = Seat.objects.filter(game=OuterRef("pk"), player__isnull=False)
    active = people.filter(~Exists(_inactive_guests(since).filter(pk=OuterRef("player"))))
    return Game.objects.filter(~Exists(active), played_at__lt=since, result__score=None)


def departed_guests(since: datetime) -> QuerySet[Player]:
    """Inactive guests who have no games but abandoned ones, and no rules that others may read."""
    seats = Seat.objects.filter(player=OuterRef("pk"))
    kept = seats.filter(~Exists(abandoned_games(since).filter(pk=OuterRef("game"))))
    return _inactive_guests(since).filter(~Exists(kept), rule_sets=None)


def clear_out(*, since: datetime) -> None:
    """Each batch is looked at again as it goes, in case someone has just come back."""

    def delete_games(batch: list[int]) -> None:
        ids = list(abandoned_games(since).filter(pk__in=batch).values_list("pk", flat=True))
        DailyResult.objects.filter(game__in=ids).delete()
        Game.objects.filter(pk__in=ids).delete()

    guests = list(departed_guests(since).values_list("pk", flat=True))
    batches.run(delete_games, abandoned_games(since).values_list("pk", flat=True))
    batches.run(lambda batch: departed_guests(since).filter(pk__in=batch).delete(), guests)
