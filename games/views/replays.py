"""Replays: of your own hand, of one shared by link, and of a record from a file."""

import io
from contextlib import suppress
from typing import Any

from django.core import signing
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.crypto import constant_time_compare
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.engine.errors import Malformed, NotARecord, PinochleError
from games.engine.record import from_record, to_record
from games.engine.record_file import read_one
from games.models import Hand
from games.presenters.hand.heading import HandHeading
from games.presenters.players import Person, Players
from games.services import names, shared_deals
from games.services.errors import Refused
from games.web import identity, links, view_helpers
from games.web.identity import Request
from games.web.middleware import error_page
from games.web.rendering import render_replay
from games.web.view_helpers import get_or_post

OPENED = "opened record"


@require_safe
@never_cache
def own(request: Request, code: str, number: int) -> HttpResponse:
    visit = identity.visit(request, code)
    hand = view_helpers.finished_hand(visit.game, number)
    context = {
        "code": code,
        "number": number,
        "heading": HandHeading.of(hand),
        "link": visit.seat and links.for_others(request, "shared", hand.pk, hand.share_token),
    }
    players = Players.of(hand.game, visit.number)
    return render_replay(request, hand.replay(), players, context)


@require_safe
@never_cache
def shared(request: Request, pk: int, token: str) -> HttpResponse:
    with_seats = Hand.objects.select_related("game").prefetch_related("game__seats")
    hand = get_object_or_404(with_seats, pk=pk, finished_at__isnull=False)
    if not constant_time_compare(token, hand.share_token):
        raise Http404
    if not shared_deals.may_see(identity.current_player(request), hand.game.shared_deal):
        return error_page(request, 403, "No peeking", shared_deals.STILL_SECRET)
    return render_replay(request, hand.replay(), Players.of(hand.game), {})


@get_or_post
@never_cache
def from_file(request: Request) -> HttpResponse:
    """Nothing is stored: the record, once checked, travels in the address."""
    try:
        if request.method == "POST":
            record = _uploaded(request)
            packed = signing.Signer(salt=OPENED).sign_object(record, compress=True)
            return redirect(f"{request.path}?record={packed}")
        if "record" not in request.GET:
            return render(request, "coach/open_record.html")
        record = signing.Signer(salt=OPENED).unsign_object(request.GET.get("record", ""))
    except (PinochleError, signing.BadSignature) as error:
        context = {"error": _explained(error), "pasted": request.POST.get("pasted", "")}
        return render(request, "coach/open_record.html", context, status=400)
    hand = from_record(record)
    players = Players(hand.rules, tuple(map(Person, record["names"])))
    return render_replay(request, hand, players, {})


def _explained(error: Exception) -> str:
    if isinstance(error, NotARecord):
        return (
            "That isn’t a hand record, or part of it is missing. "
            "Choose a file that came from Download at the end of a hand."
        )
    return str(error) if isinstance(error, PinochleError) else "That link is not whole."


def _uploaded(request: Request) -> dict[str, Any]:
    file = request.FILES.get("file")
    data = file.read() if file else request.POST.get("pasted", "").encode(errors="replace")
    found = read_one(io.BufferedReader(io.BytesIO(data)))
    if isinstance(found, Malformed):
        raise found
    hand = from_record(found)
    return to_record(hand) | {"names": _names(found, hand.rules.seats)}


def _names(record: Any, seats: int) -> list[str]:
    """Names are an optional extra, so bad ones are passed over."""
    with suppress(Refused, KeyError, TypeError, AttributeError):
        if isinstance(record["names"], list) and len(record["names"]) == seats:
            return [names.clean_name(name) for name in record["names"]]
    return [f"Seat {number + 1}" for number in range(seats)]
