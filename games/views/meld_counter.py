"""The meld counter, for people at a real table."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.web.forms.fields import first_error
from games.web.forms.settings import SettingsForm
from games.web.game_choices import game_choices
from games.web.identity import Request
from games.web.meld_count import counter_context
from games.web.preferences import Preferences


@require_safe
@never_cache
def counter(request: Request) -> HttpResponse:
    preferences = Preferences.of(request)
    game = SettingsForm({"rules": request.GET.get("rules")}, preferences)
    if game.is_valid():
        preferences = game.preferences
    context = counter_context(request.GET, preferences.game_rules, first_error(game))
    context |= {"games": game_choices(request, preferences), "chosen_game": preferences.game}
    status = 400 if context["error"] and not request.htmx else 200
    return render(request, "coach/meld_counter.html", context, status=status)
