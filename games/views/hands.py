"""Finished hands. An unfinished one holds secrets, so it has no page and no record."""

from django.http import HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from games.engine.record import to_record
from games.models import Hand, Seat
from games.table import frames
from games.views.identity import Request, own_seat


@require_safe
def hand(request: Request, code: str, number: int) -> HttpResponse:
    seat = own_seat(request, code)
    frame = frames.present(_finished(seat, number), seat.number)
    return render(request, "hands/page.html", {"code": code, "frame": frame})


@require_safe
def record(request: Request, code: str, number: int) -> HttpResponse:
    seat = own_seat(request, code)
    data = to_record(_finished(seat, number).replay())
    data["names"] = [each.name for each in seat.game.seating]
    response = JsonResponse(data, json_dumps_params={"ensure_ascii": False})
    filename = f"pinochle-{code[:6]}-hand-{number}.json"
    response["Content-Disposition"] = content_disposition_header(True, filename) or ""
    return response


def _finished(seat: Seat, number: int) -> Hand:
    return get_object_or_404(seat.game.hands, number=number, finished_at__isnull=False)
