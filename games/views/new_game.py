"""Choosing a game and starting it."""

import math
import time
from dataclasses import dataclass, replace

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.engine.errors import Malformed
from games.engine.options import options_for, spelled
from games.presenters import catalog
from games.presenters.rulebook import LENGTHS
from games.services import dealing, lobby, rate_limits
from games.services.errors import Refused
from games.services.names import clean_name
from games.web import identity, links
from games.web.identity import Request, get_or_post
from games.web.preferences import Preferences


@dataclass(frozen=True)
class Question:
    name: str
    label: str
    choices: dict[str, str]
    chosen: str


@dataclass(frozen=True)
class GameForm:
    preset: str
    title: str
    length: list[Question]
    house_rules: list[Question]
    changed: int
    conflict: str


@require_POST
def new_game(request: Request) -> HttpResponse:
    return _submit(request, play=True, remember=False)


@get_or_post
@never_cache
def settings(request: Request, with_friends: bool = False) -> HttpResponse:
    if request.method == "POST":
        return _submit(request, play="play" in request.POST, remember=True)
    return _page(request, Preferences.of(request), with_friends)


def _submit(request: Request, *, play: bool, remember: bool) -> HttpResponse:
    wanted = Preferences.of(request)
    with_friends = request.POST.get("friends", "").lower() in ("on", "true", "1", "yes")
    try:
        wanted = wanted.changed_by(request.POST)
        wanted.check()
        name = clean_name(typed) if (typed := request.POST.get("name", "").strip()) else ""
    except (Malformed, Refused) as error:
        return _page(request, wanted, with_friends, str(error))
    if play:
        identity.spend(request, rate_limits.GAMES)
        player, rules = identity.player_or_new_guest(request), wanted.game_rules
        level, key = wanted.level, identity.form_key(request)
        if with_friends:
            game = lobby.open_table(
                player=player,
                name=name,
                rules=rules,
                level=level,
                hints_allowed="hints" in request.POST,
                form_key=key,
            )
        else:
            game = dealing.start_game(player=player, rules=rules, level=level, form_key=key)
        response: HttpResponse = redirect(game)
    else:
        response = HttpResponse() if request.htmx else links.go_back(request, "home")
    if "rules" in request.POST or "level" in request.POST:
        wanted = replace(wanted, saved_at=0 if play else math.ceil(time.time() * 1000))
    if remember:
        wanted.keep(request, response)
    return response


def _page(
    request: Request, shown: Preferences, with_friends: bool, error: str = ""
) -> HttpResponse:
    context = {
        "preferences": shown,
        "games": catalog.GAMES,
        "levels": catalog.LEVELS,
        "forms": [_game_form(preset, shown) for preset in catalog.GAMES],
        "error": error,
        "name": request.POST.get("name") or lobby.usual_name(identity.current_player(request)),
    }
    template = "friends/new.html" if with_friends else "pages/settings.html"
    return render(request, template, context, status=400 if error else 200)


def _game_form(preset: str, shown: Preferences) -> GameForm:
    length: list[Question] = []
    house_rules: list[Question] = []
    for name, option in options_for(preset).items():
        field = f"{preset}.{name}"
        choices = {spelled(value): label for value, label in option.choices.items()}
        question = Question(field, option.label, choices, shown.choice(field))
        (length if name in LENGTHS else house_rules).append(question)
    changed = sum(question.name in shown.house for question in house_rules)
    try:
        shown.rules_of(preset)
    except Malformed as error:
        conflict = str(error)
    else:
        conflict = ""
    return GameForm(preset, catalog.GAMES[preset].title, length, house_rules, changed, conflict)
