"""Links to a table. Opening one changes nothing, since messaging apps fetch it for a preview."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from games.models import Game
from games.presenters.rulebook import Rulebook
from games.presenters.table.friends import Friends
from games.services import lobby, names, rate_limits, seat_recovery
from games.services.errors import Refused
from games.web import identity
from games.web.identity import Request, get_or_post
from games.web.middleware import error_page


@get_or_post
@never_cache
def join(request: Request, code: str) -> HttpResponse:
    if not (game := _table(code)):
        return _unknown(request)
    player = identity.current_player(request)
    asking = seat_recovery.open_claims(game).filter(player=player).first() if player else None
    if request.htmx:  # waiting for the answer to a claim
        return (
            HttpResponse(status=204) if asking and not game.rematch else HttpResponseClientRefresh()
        )
    if game.rematch:  # the link that was texted goes on leading to the family's table
        onward = reverse("join", args=[lobby.latest(game).code])
        return redirect(onward + ("?asked" if "asked" in request.GET else ""))
    if game.seat_of(player):
        return redirect(game)
    error = ""
    if request.method == "POST":
        identity.spend(request, rate_limits.JOINS)
        try:
            return _sit_down(request, game)
        except Refused as refusal:
            error, game = str(refusal), _table(code) or game
    context = {
        "code": game.code,
        "status": game.status,
        "friends": Friends.of(game, None),
        "book": Rulebook(game.rules),
        "free": lobby.free_seats(game),
        "name": request.POST.get("name") or lobby.usual_name(player),
        "asking": asking,
        "was_asking": "asked" in request.GET,
        "was_unseated": "unseated" in request.GET,
        "error": error,
    }
    return render(request, "friends/join.html", context, status=409 if error else 200)


def _sit_down(request: Request, game: Game) -> HttpResponse:
    if claimed := request.POST.get("claim"):
        seat_recovery.ask(
            game=game, number=_number(claimed), player=identity.player_or_new_guest(request)
        )
        return redirect(f"{request.path}?asked")
    name = names.clean_name(request.POST.get("name", ""))
    if replacing := request.POST.get("replace"):
        player = identity.player_or_new_guest(request)
        seat_recovery.ask(game=game, number=_number(replacing), player=player, name=name)
        return redirect(f"{request.path}?asked")
    number = _number(typed) if (typed := request.POST.get("seat")) else None
    if number is not None and number >= game.rules.seats:
        raise Refused("There is no such seat.")
    lobby.join(game=game, player=identity.player_or_new_guest(request), name=name, number=number)
    return redirect(game)


@get_or_post
@never_cache
def personal(request: Request, code: str, token: str) -> HttpResponse:
    game = _table(code)
    if not game or not (seat := seat_recovery.seat_for(game, token)):
        return _unknown(request)
    if request.method == "POST":
        identity.spend(request, rate_limits.JOINS)
        player = identity.player_or_new_guest(request)
        return redirect(seat_recovery.take_by_link(game=game, given=token, player=player))
    return render(request, "friends/personal.html", {"name": seat.name})


def _table(code: str) -> Game | None:
    """A link retyped on a phone may gain a capital."""
    return Game.objects.filter(code=code.lower(), kind=Game.Kind.FRIENDS).first()


def _number(typed: str) -> int:
    if len(typed) > 1 or typed not in "0123456789":
        raise Refused("There is no such seat.")
    return int(typed)


def _unknown(request: Request) -> HttpResponse:
    why = "Check that all of the link arrived, or ask whoever sent it to send it again."
    return error_page(request, 404, "This link leads to no table", why)
