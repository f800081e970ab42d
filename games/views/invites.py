"""Links to a table. Opening one changes nothing, since messaging apps fetch it for a preview."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django_htmx.http import HttpResponseClientRefresh

from games.models import Game
from games.presenters.rulebook import Rulebook
from games.presenters.table.friends import Friends
from games.services import lobby, rate_limits, rematches, seat_recovery
from games.services.errors import Refused
from games.web import identity, view_helpers
from games.web.forms.fields import first_error
from games.web.forms.join import JoinForm
from games.web.identity import Request
from games.web.middleware import error_page
from games.web.view_helpers import get_or_post


@get_or_post
@never_cache
def join(request: Request, code: str) -> HttpResponse:
    if not (game := _table(code)):
        return _unknown(request)
    player = identity.current_player(request)
    identity.check_club_access(game, player)
    asking = seat_recovery.open_claims(game).filter(player=player).first() if player else None
    if request.htmx:  # waiting for the answer to a claim
        return (
            HttpResponse(status=204) if asking and not game.rematch else HttpResponseClientRefresh()
        )
    if game.rematch:  # the link that was texted goes on leading to the family's table
        onward = reverse("join", args=[rematches.latest(game).code])
        return redirect(onward + ("?asked" if "asked" in request.GET else ""))
    if game.seat_of(player):
        return redirect(game)
    error = ""
    if request.method == "POST":
        view_helpers.count_use(request, rate_limits.JOINS)
        try:
            return _sit_down(request, game)
        except Refused as refusal:
            error, game = str(refusal), _table(code) or game
    context = {
        "code": game.code,
        "status": game.status,
        "friends": Friends.of(game, None),
        "book": Rulebook(game.rules),
        "free": game.free_seats,
        "name": request.POST.get("name") or lobby.usual_name(player),
        "asking": asking,
        "was_asking": "asked" in request.GET,
        "was_unseated": "unseated" in request.GET,
        "error": error,
    }
    return render(request, "friends/join.html", context, status=409 if error else 200)


def _sit_down(request: Request, game: Game) -> HttpResponse:
    form = JoinForm(request.POST, game.rules.seats)
    if not form.is_valid():
        raise Refused(first_error(form))
    player, asked = identity.player_or_new_guest(request), form.cleaned_data
    if asked["claim"] is not None:
        seat_recovery.ask(game=game, number=asked["claim"], player=player)
    elif asked["replace"] is not None:
        seat_recovery.ask(game=game, number=asked["replace"], player=player, name=asked["name"])
    else:
        lobby.join(game=game, player=player, name=asked["name"], number=asked["seat"])
        return redirect(game)
    return redirect(f"{request.path}?asked")


@get_or_post
@never_cache
def personal(request: Request, code: str, token: str) -> HttpResponse:
    game = _table(code)
    # A seat at a club's table goes with its member, who has a personal link to the whole club.
    if not game or game.part_of or not (seat := seat_recovery.seat_for(game, token)):
        return _unknown(request)
    if request.method == "POST":
        view_helpers.count_use(request, rate_limits.JOINS)
        player = identity.player_or_new_guest(request)
        return redirect(seat_recovery.take_by_link(game=game, given=token, player=player))
    return render(request, "friends/personal.html", {"name": seat.name})


def _table(code: str) -> Game | None:
    """A link retyped on a phone may gain a capital."""
    found = Game.objects.filter(code=code.lower(), kind=Game.Kind.FRIENDS)
    return found.prefetch_related("seats").first()


def _unknown(request: Request) -> HttpResponse:
    why = "Check that all of the link arrived, or ask whoever sent it to send it again."
    return error_page(request, 404, "This link leads to no table", why)
