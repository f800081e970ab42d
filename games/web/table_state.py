"""Bringing a table up to date for a request. These may write: computer moves, and presence."""

from django.http import Http404
from django.shortcuts import get_object_or_404

from games.models import Game, Hand
from games.presenters.table import playback
from games.presenters.table.browser_position import Position
from games.presenters.table.frame import Frame
from games.presenters.table.friends import Friends
from games.services import moves, presence, seat_recovery
from games.web.identity import Request, Visit


def position(request: Request) -> Position:
    if found := Position.parse(request.GET.get("at", "")):
        return found
    raise Http404


def advance_hand(game: Game, number: int | None = None) -> Hand:
    """Make any computer moves that are due in a hand, the latest by default, and return it."""
    wanted = game.hand_number if number is None else number
    return moves.let_computers_play(hand=get_object_or_404(game.hands, number=wanted))


def advance_to_present(visit: Visit) -> Frame:
    return playback.current_frame(advance_hand(visit.game), visit.number)


def refresh_friends(visit: Visit, latest: Hand | None = None) -> Friends:
    """Mark the viewer as present, and return who else is."""
    game, seat = visit
    if seat:
        presence.mark_seen(seat=seat)
    claims = list(seat_recovery.open_claims(game)) if seat else []
    if game.in_lobby:
        return Friends.of(game, seat, claims)
    state = (latest or advance_hand(game)).replay()
    return Friends.of(game, seat, claims, None if state.result else state.turn)
