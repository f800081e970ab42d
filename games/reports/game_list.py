"""A player's games, for the home page and the history."""

from django.db.models import QuerySet

from games.models import Game, Player, Seat


def seats_of(player: Player | None) -> QuerySet[Seat]:
    """A player's seats, the latest played first, with all that a GameRow needs."""
    seats = Seat.objects.filter(player=player) if player else Seat.objects.none()
    return seats.select_related("game").prefetch_related("game__seats").order_by("-game__played_at")


def unfinished(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    return seats.filter(abandoned=False).exclude(game__status=Game.Status.OVER)
