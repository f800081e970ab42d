"""A browser's settings. They live in a cookie, so choosing them needs no player and no account."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass, replace
from urllib.parse import parse_qsl, urlencode

from django.http import HttpRequest, HttpResponse

from games.bots.levels import LEVELS
from games.engine.errors import Malformed, quoted
from games.engine.rules import OPTIONS, PRESETS, Rules, rules_for
from games.table.frame import PACE
from games.views.identity import keep_cookie

COOKIE = "pinochle-settings"

CHOICES: dict[str, tuple[str, ...]] = {
    "rules": tuple(PRESETS),
    "level": LEVELS,
    "speed": tuple(PACE),
    "deck": ("two-colour", "four-colour"),
    "sound": ("off", "on"),
    **{name: tuple(map(str, values)) for game in OPTIONS.values() for name, values in game.items()},
}


@dataclass(frozen=True)
class Preferences:
    rules: str = "partnership"
    level: str = "normal"
    target: str = "1500"
    match_hands: str = "9"
    speed: str = "normal"
    deck: str = "two-colour"
    sound: str = "off"

    @classmethod
    def of(cls, request: HttpRequest) -> "Preferences":
        """Read the cookie, passing over whatever in it is not on offer."""
        pairs = parse_qsl(request.COOKIES.get(COOKIE, ""))
        return cls(**{name: value for name, value in pairs if value in CHOICES.get(name, ())})

    def changed_by(self, form: Mapping[str, object]) -> "Preferences":
        changes = {name: str(form[name]).strip().lower() for name in CHOICES if form.get(name)}
        for name, value in changes.items():
            if value not in CHOICES[name]:
                offered = ", ".join(CHOICES[name])
                raise Malformed(f"{quoted(value)} is not a choice for {name}: there is {offered}.")
        return replace(self, **changes)

    @property
    def game_rules(self) -> Rules:
        return rules_for(
            self.rules, {name: int(getattr(self, name)) for name in OPTIONS[self.rules]}
        )

    def keep(self, request: HttpRequest, response: HttpResponse) -> None:
        keep_cookie(request, response, COOKIE, urlencode(asdict(self)))


def for_templates(request: HttpRequest) -> dict[str, Preferences]:
    return {"preferences": Preferences.of(request)}
