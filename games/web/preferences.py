"""A browser's settings. They live in a cookie, and an account keeps a copy for other devices."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from types import MappingProxyType
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse

from games.bots.levels import LEVELS
from games.engine.errors import Malformed
from games.engine.options import option_values, options_for, rules_from_text, spelled
from games.engine.rules import PRESETS, Rules
from games.presenters import descriptions
from games.presenters.table.table_settings import TABLE_CHOICES, TableSettings
from games.reports.game_list import last_played
from games.services import players
from games.web.identity import current_player, keep_cookie

COOKIE = "pinochle-settings"

_PLAIN: dict[str, tuple[str, ...]] = {
    "rules": tuple(PRESETS),
    "level": LEVELS,
    **TABLE_CHOICES,
}
# Each game has house rules of its own, named as in "passing.target".
_HOUSE = {
    f"{preset}.{name}": tuple(map(spelled, option.choices))
    for preset in PRESETS
    for name, option in options_for(preset).items()
}
_USUAL = {
    f"{preset}.{name}": spelled(value)
    for preset, rules in PRESETS.items()
    for name, value in option_values(rules).items()
}
CHOICES = _PLAIN | _HOUSE


@dataclass(frozen=True)
class Preferences(TableSettings):
    rules: str = "partnership"
    level: str = "normal"
    house: Mapping[str, str] = field(default_factory=dict)  # only what differs from the usual
    saved_at: int = 0  # when "Your next game" was saved and not played, in ms since 1970

    @staticmethod
    def of(request: HttpRequest) -> "Preferences":
        return _from_cookie(request.COOKIES.get(COOKIE, ""))

    @staticmethod
    def for_next_game(request: HttpRequest) -> "Preferences":
        """With the game last played as `rules`, unless another has been chosen since."""
        preferences, last = Preferences.of(request), last_played(current_player(request))
        if not last or preferences.saved_since(last.created_at):
            return preferences
        return replace(preferences, rules=last.preset)

    def updated(self, chosen: Mapping[str, str]) -> "Preferences":
        """Each of `chosen` must be one of CHOICES."""
        house = {n: v for n in _HOUSE if (v := chosen.get(n, self.choice(n))) != _USUAL[n]}
        plain: dict[str, Any] = {name: chosen[name] for name in _PLAIN if name in chosen}
        return replace(self, house=MappingProxyType(house), **plain)

    def choice(self, name: str) -> str:
        return self.house.get(name, _USUAL[name])

    def house_rules_of(self, preset: str) -> dict[str, str]:
        own = (name.split(".") for name in self.house)
        return {name: self.house[f"{game}.{name}"] for game, name in own if game == preset}

    def rules_of(self, preset: str) -> Rules:
        """Raise Malformed if that game's house rules make no sense together."""
        try:
            return rules_from_text(preset, self.house_rules_of(preset))
        except Malformed as error:
            raise Malformed(f"{descriptions.GAMES[preset].title}: {error}") from error

    @property
    def game_rules(self) -> Rules:
        return self.rules_of(self.rules)

    def saved_since(self, moment: datetime) -> bool:
        return self.saved_at > moment.timestamp() * 1000

    def check(self) -> None:
        for preset in PRESETS:
            self.rules_of(preset)

    def save(self, request: HttpRequest, response: HttpResponse) -> None:
        saved = {"saved_at": self.saved_at} if self.saved_at else {}
        text = urlencode({**{name: getattr(self, name) for name in _PLAIN}, **self.house, **saved})
        keep_cookie(request, response, COOKIE, text)
        if player := current_player(request):
            players.keep_preferences(player=player, text=text)

    @staticmethod
    def on_signing_in(request: HttpRequest) -> "Preferences":
        """The account's own, if it has any yet."""
        player = current_player(request)
        return (
            _from_cookie(player.preferences)
            if player and player.preferences
            else Preferences.of(request)
        )


@lru_cache(maxsize=200)
def _from_cookie(cookie: str) -> Preferences:
    """Pass over whatever in it is not on offer, or makes no sense."""
    offered = {name: value for name, value in parse_qsl(cookie) if value in CHOICES.get(name, ())}
    saved = re.search(r"saved_at=([0-9]{1,15})", cookie)
    preferences = Preferences(saved_at=int(saved[1]) if saved else 0).updated(offered)
    try:
        preferences.check()
    except Malformed:
        return replace(preferences, house={})
    return preferences


def renew_cookie(request: HttpRequest, response: HttpResponse) -> None:
    if text := request.COOKIES.get(COOKIE):
        keep_cookie(request, response, COOKIE, text)


def for_templates(request: HttpRequest) -> dict[str, Preferences]:
    return {"preferences": Preferences.of(request)}
