"""The pages away from the table."""

from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import days
from games.engine.errors import Malformed
from games.engine.rules import PRESETS
from games.models import Game
from games.reports.day import Day
from games.services import dealing, limits
from games.table import names
from games.table.listing import Listing, seats_of
from games.table.rulebook import Rulebook
from games.views import identity
from games.views.identity import Request
from games.views.preferences import CHOICES, Preferences

UNFINISHED_SHOWN = 4


@require_safe
@never_cache
def home(request: Request) -> HttpResponse:
    player = identity.current_player(request)
    unfinished = seats_of(player).exclude(game__status=Game.Status.OVER)
    context = {
        "unfinished": [Listing.of(seat) for seat in unfinished[:UNFINISHED_SHOWN]],
        "day": Day(days.today(), player),
        "games": names.GAMES,
        "chosen": Rulebook(Preferences.of(request).game_rules),
    }
    return render(request, "pages/home.html", context)


@require_POST
def new_game(request: Request) -> HttpResponse:
    try:
        wanted = Preferences.of(request).changed_by(request.POST)
    except Malformed as error:
        return _settings_page(request, error)
    identity.spend(request, limits.GAMES)
    player = identity.player_or_new_guest(request)
    return redirect(dealing.start_game(player=player, rules=wanted.game_rules, level=wanted.level))


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: Request) -> HttpResponse:
    if request.method != "POST":
        return _settings_page(request)
    try:
        wanted = Preferences.of(request).changed_by(request.POST)
    except Malformed as error:
        return _settings_page(request, error)
    response = new_game(request) if "play" in request.POST else identity.go_back(request, "home")
    wanted.keep(request, response)
    return response


def _settings_page(request: Request, error: Malformed | None = None) -> HttpResponse:
    levels = {level: names.LEVELS[level] for level in CHOICES["level"]}
    context = {"games": names.GAMES, "levels": levels, "choices": CHOICES, "error": error}
    return render(request, "pages/settings.html", context, status=400 if error else 200)


@require_safe
def rules(request: Request, preset: str = "partnership") -> HttpResponse:
    if preset not in PRESETS:
        raise Http404
    context = {"book": Rulebook(PRESETS[preset]), "rules": PRESETS[preset], "games": names.GAMES}
    return render(request, "rules/page.html", context)


@require_safe
def manifest(request: Request) -> HttpResponse:
    return render(request, "manifest.json", content_type="application/manifest+json")


@require_safe
@never_cache
def healthz(request: Request) -> HttpResponse:
    Game.objects.exists()
    return HttpResponse("ok\n", content_type="text/plain")
