"""A player's games, for the home page and the history."""

from django.db.models import Q, QuerySet

from games.models import Game, Player, Seat


def seats_of(player: Player | None) -> QuerySet[Seat]:
    """A player's seats, the latest played first, with all that a GameRow needs."""
    seats = Seat.objects.filter(player=player) if player else Seat.objects.none()
    seats = seats.select_related("game__shared_deal").prefetch_related("game__seats")
    return seats.order_by("-game__played_at")


def unfinished(seats: QuerySet[Seat]) -> QuerySet[Seat]:
    return seats.filter(abandoned=False).exclude(game__status=Game.Status.OVER)


def _full_games(player: Player | None) -> QuerySet[Game]:
    """Those that have begun, without single hands."""
    games = Game.objects.filter(seats__player=player) if player else Game.objects.none()
    return games.filter(kind__in=(Game.Kind.SOLO, Game.Kind.FRIENDS)).exclude(
        status=Game.Status.LOBBY
    )


def last_played(player: Player | None) -> Game | None:
    return _full_games(player).order_by("played_at").last()


def is_first_game(seat: Seat) -> bool:
    return not Seat.objects.filter(player=seat.player_id).exclude(pk=seat.pk).exists()


def should_suggest_passing(seat: Seat) -> bool:
    """After a player's first finished game, if it was plain partnership and they know no other."""
    game, others = seat.game, _full_games(seat.player).exclude(pk=seat.game_id)
    if game.kind != Game.Kind.SOLO or game.preset != "partnership" or game.rules.cards_passed:
        return False
    return not others.filter(Q(status=Game.Status.OVER) | Q(preset="passing")).exists()
