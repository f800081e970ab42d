"""The lobby, and what people at a table of friends do about one another."""

from typing import Any

import segno
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.safestring import mark_safe
from django.views.decorators.http import require_POST

from games.models import Seat
from games.presenters.rulebook import Rulebook
from games.services import lobby, presence, seat_recovery
from games.services.errors import Refused
from games.web import identity, links, rendering
from games.web.identity import Request, Visit


def lobby_page(request: Request, visit: Visit, error: str = "") -> HttpResponse:
    game = visit.game
    if not visit.seat:
        was_seated = "?unseated" if "seated" in request.GET else ""
        return redirect(reverse("join", args=[game.code]) + was_seated)
    context = details(request, visit)
    picture = segno.make(context["invite"]).svg_inline(omitsize=True, border=3, light="#fff")
    context |= {
        "code": game.code,
        "book": Rulebook(game.rules),
        "level": game.level,
        "qr": mark_safe(picture),  # only paths: the link itself is not in it
        "only_here": links.works_only_here(context["invite"]),
        "error": error,
    }
    return render(request, "friends/lobby.html", context)


def details(request: Request, visit: Visit) -> dict[str, Any]:
    code, seat = visit.game.code, visit.seat
    return {
        "friends": rendering.refresh_friends(visit),
        "phrases": presence.PHRASES,
        "invite": links.for_others(request, "join", code),
        "personal": seat and links.for_others(request, "seat", code, seat_recovery.token(seat)),
    }


def start(request: Request, seat: Seat, words: str) -> HttpResponse:
    try:
        if words != "start":
            raise Refused("The game hasn’t begun yet.")
        lobby.start(by=seat)
    except Refused as error:
        return lobby_page(request, Visit(seat.game, seat), str(error))
    return redirect(seat.game)


@require_POST
def people(request: Request, code: str) -> HttpResponse:
    seat = identity.own_seat(request, code)
    try:
        _do(seat, request.POST.get("do", ""), request.POST.get("name", ""))
    except Refused as error:
        if not seat.game.in_lobby:
            raise
        messages.error(request, str(error))
    if request.htmx:
        return HttpResponse(status=204)  # the next poll will show the change
    return redirect(seat.game)


def _do(by: Seat, words: str, name: str) -> None:
    verb, _, rest = words.partition(" ")
    numbers = [int(word) for word in rest.split() if word.isdecimal() and len(word) < 18]
    match verb if by.game.with_friends else "", numbers:
        case "say", _:
            presence.say(by=by, phrase=rest)
        case "rename", []:
            lobby.rename(by=by, name=name)
        case "move", [seat_id, to]:
            lobby.move(by=by, seat_id=seat_id, to=to)
        case "remove", [seat_id]:
            lobby.remove(by=by, seat_id=seat_id)
        case "allow-hints" | "forbid-hints", []:
            lobby.allow_hints(by=by, allowed=verb == "allow-hints")
        case "stand-in", [number]:
            presence.stand_in(by=by, number=number)
        case "hand-back", [number]:
            presence.hand_back(by=by, number=number)
        case "approve" | "refuse", [claim]:
            seat_recovery.decide(by=by, claim_id=claim, approve=verb == "approve")
        case _:
            raise Refused("That isn’t something to be done at this table.")
