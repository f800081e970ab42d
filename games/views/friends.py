"""What people at a table of friends do about one another: seats, stand-ins and phrases."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.models import Seat
from games.services import lobby, presence, seat_recovery, stand_ins
from games.services.errors import Refused
from games.web import identity
from games.web.identity import Request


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
            stand_ins.stand_in(by=by, number=number)
        case "hand-back", [number]:
            stand_ins.hand_back(by=by, number=number)
        case "approve" | "refuse", [claim]:
            seat_recovery.decide(by=by, claim_id=claim, approve=verb == "approve")
        case _:
            raise Refused("That isn’t something to be done at this table.")
