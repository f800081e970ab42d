"""The settings page, and starting a game."""

import math
import time
from dataclasses import replace

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import trigger_client_event

from games.models import Game
from games.presenters import descriptions
from games.services import dealing, lobby, rate_limits
from games.web import identity, links, view_helpers
from games.web.forms.fields import first_error
from games.web.forms.settings import NewGameForm
from games.web.game_choices import game_choices
from games.web.identity import Request
from games.web.preferences import Preferences
from games.web.view_helpers import get_or_post


@require_POST
def new_game(request: Request) -> HttpResponse:
    return _submit(request, play=True, remember=False)


@get_or_post
@never_cache
def settings(request: Request, with_friends: bool = False) -> HttpResponse:
    if request.method == "POST":
        return _submit(request, play="play" in request.POST, remember=True)
    form = NewGameForm({"rules": request.GET.get("rules")}, Preferences.for_next_game(request))
    form.full_clean()
    return _page(request, form, with_friends)


def _submit(request: Request, *, play: bool, remember: bool) -> HttpResponse:
    form = NewGameForm(request.POST, Preferences.of(request))
    if not form.is_valid():
        return _page(request, form, form.cleaned_data["friends"], first_error(form))
    wanted = form.preferences
    if play:
        response: HttpResponse = redirect(_start(request, form))
    elif request.htmx:
        response = trigger_client_event(HttpResponse(), "settings-saved")
    else:
        response = links.go_back(request, "home")
    if form.cleaned_data["rules"] or form.cleaned_data["level"]:
        wanted = replace(wanted, saved_at=0 if play else math.ceil(time.time() * 1000))
    if remember:
        wanted.save(request, response)
    return response


def _start(request: Request, form: NewGameForm) -> Game:
    view_helpers.count_use(request, rate_limits.GAMES)
    player, key = identity.player_or_new_guest(request), view_helpers.form_key(request)
    rules, level = form.preferences.game_rules, form.preferences.level
    if not form.cleaned_data["friends"]:
        return dealing.start_game(player=player, rules=rules, level=level, form_key=key)
    return lobby.open_table(
        player=player,
        name=form.cleaned_data["name"],
        rules=rules,
        level=level,
        hints_allowed="hints" in request.POST,
        form_key=key,
    )


def _page(request: Request, form: NewGameForm, with_friends: bool, error: str = "") -> HttpResponse:
    context = {
        "preferences": form.preferences,
        "games": game_choices(request, form.preferences),
        "chosen_game": form.preferences.game,
        "levels": descriptions.LEVELS,
        "forms": form.game_options(),
        "error": error,
        "name": request.POST.get("name") or lobby.usual_name(identity.current_player(request)),
    }
    template = "friends/new.html" if with_friends else "pages/settings.html"
    return render(request, template, context, status=400 if error else 200)
