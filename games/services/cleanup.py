"""Deleting inactive guests and their games, for `clear_out`."""

from datetime import datetime
from typing import cast

from django.db.models import Exists, OuterRef, Q, QuerySet

from games.models import Game, Player, Seat, SharedResult
from games.services import batches
from games.services.player_signals import clearing_out


def inactive_guests(since: datetime) -> QuerySet[Player]:
    lately = Q(game__played_at__gte=since) | Q(seen_at__gte=since)
    playing = Seat.objects.filter(lately, player=OuterRef("pk"))
    guests = Player.objects.filter(~Exists(playing), user=None, created_at__lt=since)
    return guests.exclude(active_at__gte=since)


def abandoned_games(since: datetime) -> QuerySet[Game]:
    """Games whose players are all inactive guests, other than those with a leaderboard score."""
    people = Seat.objects.filter(game=OuterRef("pk"), player__isnull=False)
    active = people.filter(~Exists(inactive_guests(since).filter(pk=OuterRef("player"))))
    return Game.objects.filter(~Exists(active), played_at__lt=since, result__score=None)


def departed_guests(since: datetime) -> QuerySet[Player]:
    """Inactive guests who have no games but abandoned ones, and no rules that others may read."""
    seats = Seat.objects.filter(player=OuterRef("pk"))
    kept = seats.filter(~Exists(abandoned_games(since).filter(pk=OuterRef("game"))))
    return inactive_guests(since).filter(~Exists(kept), rule_sets=None)


def clear_out_features(*, since: datetime, dry_run: bool) -> dict[str, int]:
    """Return how many of each thing went, or would go, from features such as the score pad."""
    replies = clearing_out.send(Player, since=since, dry_run=dry_run)
    return {what: n for _, counts in replies for what, n in cast(dict[str, int], counts).items()}


def clear_out(*, since: datetime) -> None:
    """Each batch is looked at again as it goes, in case someone has just come back."""

    def delete_games(batch: list[int]) -> None:
        ids = list(abandoned_games(since).filter(pk__in=batch).values_list("pk", flat=True))
        SharedResult.objects.filter(game__in=ids).delete()
        Game.objects.filter(pk__in=ids).delete()

    guests = list(departed_guests(since).values_list("pk", flat=True))
    batches.run(delete_games, abandoned_games(since).values_list("pk", flat=True))
    batches.run(lambda batch: departed_guests(since).filter(pk__in=batch).delete(), guests)
