"""Finished hands. Each has a page and a record."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.presenters.game_row import GameRow
from games.presenters.hand import score_sheet
from games.presenters.hand.heading import HandHeading
from games.presenters.players import Players
from games.presenters.table import playback
from games.web import links, view_helpers
from games.web.identity import Request, own_seat, visit


@require_safe
@never_cache
def hands(request: Request, code: str) -> HttpResponse:
    seat = own_seat(request, code)
    game = seat.game
    if game.in_lobby:
        return redirect(game)
    players = Players.of(game, seat.number)
    finished = game.hands.filter(finished_at__isnull=False).order_by("number")
    context = {
        "game_row": GameRow.of(seat),
        "sides": [players.side_name(side) for side in players.sides],
        "lines": score_sheet.lines(list(finished), players),
    }
    return render(request, "hands/game.html", context)


@require_safe
@never_cache
def hand(request: Request, code: str, number: int) -> HttpResponse:
    here = visit(request, code)
    hand = view_helpers.finished_hand(here.game, number)
    context = {"frame": playback.current_frame(hand, here.number), "heading": HandHeading.of(hand)}
    return render(request, "hands/page.html", {"code": code, **context})


@require_safe
@never_cache
def record(request: Request, code: str, number: int) -> HttpResponse:
    hand = view_helpers.finished_hand(visit(request, code).game, number)
    headers = links.as_download(f"pinochle-{hand.finished_at:%Y-%m-%d}-hand-{number}.json")
    return JsonResponse(hand.record, json_dumps_params={"ensure_ascii": False}, headers=headers)
