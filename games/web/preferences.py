"""A browser's settings. They live in a cookie, and an account keeps a copy for other devices."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import lru_cache
from typing import Any
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse

from games.bots.levels import LEVELS
from games.engine.errors import Malformed
from games.engine.option_list import Option
from games.engine.options import MELD, options_as_text, options_for, rules_from_text
from games.engine.rules import PRESETS, Rules
from games.models import RuleSet
from games.presenters.table.table_settings import TABLE_CHOICES, TableSettings
from games.reports.game_list import last_played
from games.services import players
from games.web.identity import current_player, keep_cookie

COOKIE = "pinochle-settings"

CHOICES: dict[str, tuple[str, ...]] = {
    "rules": tuple(PRESETS),
    "level": LEVELS,
    **TABLE_CHOICES,
}


@dataclass(frozen=True)
class Preferences(TableSettings):
    rules: str = "partnership"
    rule_set_code: str = ""  # of named rules, which are then played instead
    level: str = "normal"
    house: tuple[Rules, ...] = ()  # for each game whose house rules are not the usual ones
    saved_at: int = 0  # when "Your next game" was saved and not played, in ms since 1970

    @staticmethod
    def of(request: HttpRequest) -> "Preferences":
        return _from_cookie(request.COOKIES.get(COOKIE, ""))

    @staticmethod
    def for_next_game(request: HttpRequest) -> "Preferences":
        """With the game last played, unless another has been chosen since."""
        player = current_player(request)
        preferences, last = Preferences.of(request), last_played(player)
        if not last or preferences.saved_since(last.created_at):
            return preferences
        named = preferences.named_rules
        if named and named.saved_at > last.created_at:  # they have been corrected since
            return preferences
        known = filter(None, [named, *RuleSet.of(player)])
        code = next((each.code for each in known if each.rules == last.rules), "")
        return replace(preferences, rules=last.preset, rule_set_code=code)

    def rules_of(self, preset: str) -> Rules:
        return next((rules for rules in self.house if rules.preset == preset), PRESETS[preset])

    def with_house_rules(self, rules: Rules) -> "Preferences":
        others = tuple(each for each in self.house if each.preset != rules.preset)
        return replace(self, house=others if rules == PRESETS[rules.preset] else (*others, rules))

    @property
    def named_rules(self) -> RuleSet | None:
        """None too if they have been deleted since they were chosen."""
        return RuleSet.find(self.rule_set_code)

    @property
    def game(self) -> str:
        """As a form's `rules` has it: the code of named rules, or else a preset."""
        return self.rule_set_code if self.named_rules else self.rules

    @property
    def game_rules(self) -> Rules:
        named = self.named_rules
        return named.rules if named else self.rules_of(self.rules)

    def saved_since(self, moment: datetime) -> bool:
        return self.saved_at > moment.timestamp() * 1000

    def save(self, request: HttpRequest, response: HttpResponse) -> None:
        stored = {name: getattr(self, name) for name in (*CHOICES, "rule_set_code", "saved_at")}
        for rules in self.house:
            stored |= {f"{rules.preset}.{n}": text for n, text in options_as_text(rules).items()}
        text = urlencode({name: value for name, value in stored.items() if value})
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
    stored = dict(parse_qsl(cookie))
    offered: dict[str, Any] = {n: v for n, v in stored.items() if v in CHOICES.get(n, ())}
    saved = re.search(r"saved_at=([0-9]{1,15})", cookie)
    preferences = Preferences(
        **offered,
        rule_set_code=stored.get("rule_set_code", ""),
        saved_at=int(saved[1]) if saved else 0,
    )
    for preset in PRESETS:
        options = {
            name: text
            for name, option in options_for(preset).items()
            if (text := stored.get(f"{preset}.{name}")) and _is_readable(option, text)
        }
        if own_meld := stored.get(f"{preset}.{MELD}"):
            options[MELD] = own_meld
        with suppress(Malformed):
            preferences = preferences.with_house_rules(rules_from_text(preset, options))
    return preferences


def _is_readable(option: Option, text: str) -> bool:
    try:
        option.value_of(text)
    except Malformed:
        return False
    return True


def renew_cookie(request: HttpRequest, response: HttpResponse) -> None:
    if text := request.COOKIES.get(COOKIE):
        keep_cookie(request, response, COOKIE, text)


def for_templates(request: HttpRequest) -> dict[str, Preferences]:
    return {"preferences": Preferences.of(request)}
