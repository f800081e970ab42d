"""What the table's views share: bringing a hand up to date, and rendering its frames."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.utils.html import format_html

from games.models import Game, Hand, quick
from games.presenters.table import playback
from games.presenters.table.frame import Frame
from games.presenters.table.friends import Friends
from games.presenters.table.position import Position
from games.services import moves, presence
from games.web.identity import Request, Visit
from games.web.preferences import Preferences


def position(request: Request) -> Position:
    if found := Position.parse(request.GET.get("at", "")):
        return found
    raise Http404


def advance_hand(game: Game, number: int | None = None) -> Hand:
    """Make any computer moves that are due in a hand, the latest by default, and return it."""
    wanted = game.hand_number if number is None else number
    for hand in quick.where(Hand, game_id=game.pk, number=wanted):
        hand.game = game
        return moves.let_computers_play(hand=hand)
    raise Http404


def advance_to_present(visit: Visit) -> Frame:
    return playback.current_frame(advance_hand(visit.game), visit.number)


def refresh_friends(visit: Visit, latest: Hand | None = None) -> Friends:
    game = visit.game
    if visit.seat:
        presence.mark_seen(seat=visit.seat)
    if game.in_lobby:
        return Friends.of(game, visit.seat)
    state = (latest or advance_hand(game)).replay()
    return Friends.of(game, visit.seat, None if state.result else state.turn)


def render_frame(
    request: Request,
    visit: Visit,
    frame: Frame,
    template: str = "table/frame_update.html",
    **changes: Any,
) -> HttpResponse:
    if visit.game.with_friends and "friends" not in changes:
        changes["friends"] = refresh_friends(visit)
    frame = replace(frame, speed=Preferences.of(request).speed, **changes)
    return render(request, template, {"code": visit.game.code, "frame": frame})


def render_with_queued_frames(
    request: Request, visit: Visit, hand: Hand, frame: Frame
) -> HttpResponse:
    """Render a frame and, if the browser can queue them, those up to the next decision.

    The computer players have moved already, so this saves about three requests.
    """
    response = render_frame(request, visit, frame)
    if visit.game.with_friends or "Frames-Ahead" not in request.headers:
        return response
    while frame.delay and (later := playback.following(hand, visit.number, frame.position)):
        frame = later
        drawn = render_frame(request, visit, frame).text
        response.write(format_html('<div class="ahead" hidden data-frame="{}"></div>', drawn))
    return response
