"""One game's options, as the settings page asks about them."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.engine.errors import Malformed
from games.engine.options import option_values, options_for, rules_from_text, spelled
from games.engine.rules import PRESETS
from games.presenters import descriptions
from games.presenters.rulebook import LENGTHS


@dataclass(frozen=True)
class Question:
    name: str
    label: str
    choices: dict[str, str]
    chosen: str


@dataclass(frozen=True)
class GameOptions:
    preset: str
    title: str
    length: list[Question]
    house_rules: list[Question]
    changed: int  # how many house rules are not the usual ones
    conflict: str


def game_options(preset: str, unusual: Mapping[str, str]) -> GameOptions:
    """`unusual` has the choices that differ from the preset's, by the option's name."""
    title, usual = descriptions.GAMES[preset].title, option_values(PRESETS[preset])
    length: list[Question] = []
    house_rules: list[Question] = []
    for name, option in options_for(preset).items():
        choices = {spelled(value): label for value, label in option.choices.items()}
        chosen = unusual.get(name, spelled(usual[name]))
        question = Question(f"{preset}.{name}", option.label, choices, chosen)
        (length if name in LENGTHS else house_rules).append(question)
    changed, conflict = sum(name not in LENGTHS for name in unusual), ""
    try:
        rules_from_text(preset, unusual)
    except Malformed as error:
        conflict = f"{title}: {error}"
    return GameOptions(preset, title, length, house_rules, changed, conflict)
