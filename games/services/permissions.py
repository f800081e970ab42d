"""Who may do what at a table of friends. These only read rows that are loaded already."""

from datetime import timedelta

from django.utils import timezone

from games.models import Claim, Game, Seat
from games.services.errors import Refused

HOST_AWAY_IN_LOBBY = timedelta(minutes=10)  # a host in the lobby is often off sending the link
STALLED_AFTER = timedelta(minutes=2)  # a host may have left the table open and gone to bed


def in_charge(game: Game, seat: Seat) -> bool:
    """Whether a seat may do what the host does. Everyone may, while the host is away."""
    host, now = game.host, timezone.now()
    if seat == host:
        return True
    if game.in_lobby:
        return now - host.seen_at > HOST_AWAY_IN_LOBBY
    return host.is_away or host.stand_in


def check_in_charge(game: Game, seat: Seat) -> None:
    if not in_charge(game, seat):
        raise Refused(f"That is for {game.host.name} to do, as the host.")


def is_stalled(game: Game) -> bool:
    return timezone.now() - game.played_at > STALLED_AFTER


def may_stand_in(game: Game, by: Seat, seat: Seat) -> bool:
    """Someone must be left playing, or the computers would finish the game among themselves."""
    others_play = any(not each.computer_plays for each in game.seating if each != seat)
    has_the_right = by == seat or in_charge(game, by) or (seat.is_host and is_stalled(game))
    is_playing = game.status == Game.Status.PLAYING
    return is_playing and not seat.computer_plays and others_play and has_the_right


def may_decide(game: Game, by: Seat, claim: Claim) -> bool:
    """While the host is away anyone may, but never for a seat whose owner is there to ask."""
    claimed = next(seat for seat in game.seating if seat.number == claim.seat.number)
    has_no_owner_here = claimed.is_away or not claimed.player_id
    return by == claimed or by.is_host or (game.host.is_away and has_no_owner_here)
