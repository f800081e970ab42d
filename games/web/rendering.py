"""Rendering frames, sheets, replays and the lobby."""

from dataclasses import replace
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.html import format_html

from games.engine.common_state import NOBODY
from games.engine.playable_hand import PlayableHand
from games.models import Hand
from games.presenters.hand import replay
from games.presenters.players import Players
from games.presenters.rulebook import Rulebook
from games.presenters.table import playback
from games.presenters.table.frame import Frame
from games.reports import game_list
from games.services import presence, seat_recovery
from games.web import links, table_state
from games.web.identity import Request, Visit
from games.web.preferences import Preferences


def people_context(request: Request, visit: Visit) -> dict[str, Any]:
    """For the lobby and the People sheet."""
    code, seat = visit.game.code, None if visit.game.part_of else visit.seat
    return {
        "friends": table_state.refresh_friends(visit),
        "phrases": presence.PHRASES,
        "invite": links.for_others(request, "join", code),
        "personal": seat and links.for_others(request, "seat", code, seat_recovery.token(seat)),
        "part_of": visit.game.get_part_of_display(),
    }


def render_lobby(request: Request, visit: Visit, error: str = "") -> HttpResponse:
    game = visit.game
    if not visit.seat:
        was_seated = "?unseated" if "seated" in request.GET else ""
        return redirect(reverse("join", args=[game.code]) + was_seated)
    context = people_context(request, visit)
    context |= {
        "code": game.code,
        "book": Rulebook(game.rules),
        "level": game.level,
        "qr": links.qr_code(context["invite"]),
        "only_here": links.works_only_here(context["invite"]),
        "error": error,
    }
    return render(request, "friends/lobby.html", context)


def render_sheet(
    request: Request, code: str, title: str, body: str, context: dict[str, Any]
) -> HttpResponse:
    template = "sheets/_sheet.html" if request.htmx else "sheets/page.html"
    about = {"code": code, "table": reverse("table", args=[code]), "title": title, "body": body}
    return render(request, template, about | context)


def render_frame(
    request: Request,
    visit: Visit,
    frame: Frame,
    template: str = "table/frame_update.html",
    **changes: Any,
) -> HttpResponse:
    if visit.game.with_friends and "friends" not in changes:
        changes["friends"] = table_state.refresh_friends(visit)
    frame = replace(frame, settings=Preferences.of(request), **changes)
    if visit.seat and frame.may_have_tips:
        frame = replace(frame, is_first_game=game_list.is_first_game(visit.seat))
    if visit.seat and frame.phase == "game-over":
        frame = replace(frame, suggests_passing=game_list.should_suggest_passing(visit.seat))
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


def render_replay(
    request: Request, hand: PlayableHand, players: Players, context: dict[str, Any]
) -> HttpResponse:
    typed = request.GET.get("step", "")
    number = int(typed[:6]) if typed.isascii() and typed.isdecimal() else 0
    face_up = players.viewer == NOBODY or request.GET.get("cards") == "all"
    step = replay.step(hand, players, number, face_up=face_up, widow=hand.deal.widow)
    return render(request, "coach/replay.html", {"step": step, **context})
