"""The pages away from the table."""

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError, connection
from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import daily_clock
from games.engine.rules import PRESETS, Rules
from games.models import HealthCheck
from games.presenters import descriptions
from games.presenters.game_row import GameRow
from games.presenters.rulebook import Rulebook
from games.reports.daily import Day
from games.reports.game_list import seats_of, unfinished
from games.web import identity
from games.web.game_choices import game_choices
from games.web.identity import Request
from games.web.preferences import Preferences
from pinochle_site import data_folder

UNFINISHED_SHOWN = 4


@require_safe
@never_cache
def home(request: Request) -> HttpResponse:
    player = identity.current_player(request)
    waiting, preferences = unfinished(seats_of(player)), Preferences.for_next_game(request)
    context = {
        "player": player,
        "unfinished": [GameRow.of(seat) for seat in waiting[:UNFINISHED_SHOWN]],
        "is_newcomer": not seats_of(player).exists(),
        "day": Day(daily_clock.today(), player),
        "games": game_choices(request, preferences),
        "preferences": preferences,
        "named": preferences.named_rules,
        "chosen": Rulebook(preferences.game_rules),
    }
    return render(request, "pages/home.html", context)


@require_safe
def rules(request: Request, preset: str = "partnership") -> HttpResponse:
    if preset not in PRESETS:
        raise Http404
    return _rules_page(request, Preferences.of(request).rules_of(preset))


@require_safe
def rules_of_a_table(request: Request, code: str) -> HttpResponse:
    played, asked = identity.visit(request, code).game.rules, request.GET.get("game", "")
    is_another = asked in PRESETS and asked != played.preset
    shown = Preferences.of(request).rules_of(asked) if is_another else played
    return _rules_page(request, shown, code, is_tables=not is_another)


def _rules_page(
    request: Request, played: Rules, code: str = "", is_tables: bool = False
) -> HttpResponse:
    book = Rulebook(played)
    context = {"book": book, "rules": book.spoken, "games": descriptions.GAMES, "code": code}
    return render(request, "rules/page.html", context | {"is_tables": is_tables})


@require_safe
def manifest(request: Request) -> HttpResponse:
    return render(request, "manifest.json", content_type="application/manifest+json")


@require_safe
@never_cache
def healthz(request: Request) -> HttpResponse:
    """A small write can fit where a move would not, so the disk is tried for room too."""
    HealthCheck.write()
    if connection.vendor == "sqlite":
        try:
            data_folder.check_writable(settings.DATA_DIR)
        except ImproperlyConfigured as error:
            raise OperationalError(error) from error
    else:
        with connection.cursor() as cursor:  # A new table fails on a full disk.
            cursor.execute("CREATE TEMP TABLE room AS SELECT generate_series(1, 2000)")
            cursor.execute("DROP TABLE room")
    return HttpResponse("ok\n", content_type="text/plain")
