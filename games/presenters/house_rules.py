"""One game's options, as the settings page asks about them."""

from collections.abc import Mapping
from dataclasses import dataclass

from games.engine import meld_table
from games.engine.option_list import spelled
from games.engine.options import option_values, options_for
from games.engine.rules import PRESETS, Rules
from games.presenters import descriptions
from games.presenters.rulebook import LENGTHS, TIMES

OWN = "own"  # the choice that stands for the number typed beside it


@dataclass(frozen=True)
class Question:
    option: str
    label: str
    choices: dict[str, str]
    chosen: str
    own_numbers: str  # those that may be typed, in words; "" if none may
    typed: str


@dataclass(frozen=True)
class MeldCell:
    field: str
    times: str
    typed: str
    usual: int


@dataclass(frozen=True)
class GameOptions:
    preset: str
    title: str
    length: list[Question]
    house_rules: list[Question]
    meld: dict[str, list[MeldCell]]  # by the row's title
    is_meld_changed: bool
    changed: int  # how many house rules are not the usual ones; the meld table counts as one
    error: str


def own_field(option: str) -> str:
    return f"{option}.{OWN}"


def meld_fields(row: str, rules: Rules) -> list[str]:
    return [f"meld.{row}.{times + 1}" for times in range(rules.copies)]


def field_texts(rules: Rules) -> dict[str, str]:
    """What each field of the form holds, for these rules."""
    texts, values = {}, option_values(rules)
    for name, option in options_for(rules.preset).items():
        is_listed = values[name] in option.choices
        texts[name] = spelled(values[name]) if is_listed else OWN
        if option.own:
            texts[own_field(name)] = "" if is_listed else spelled(values[name])
    for row, points in meld_table.rows_of(rules).items():
        texts.update(zip(meld_fields(row, rules), map(str, points), strict=True))
    return texts


def game_options(preset: str, texts: Mapping[str, str], error: str = "") -> GameOptions:
    rules, usual = PRESETS[preset], field_texts(PRESETS[preset])
    questions = [
        Question(
            option=name,
            label=option.label,
            choices={spelled(value): label for value, label in option.choices.items()},
            chosen=texts[name],
            own_numbers=option.own.in_words if option.own else "",
            typed=texts.get(own_field(name), ""),
        )
        for name, option in options_for(preset).items()
    ]
    house_rules = [question for question in questions if question.option not in LENGTHS]
    meld = {
        meld_table.row_title(row): [
            MeldCell(field, times, texts[field], value)
            for field, times, value in zip(meld_fields(row, rules), TIMES, values, strict=False)
        ]
        for row, values in meld_table.rows_of(rules).items()
    }
    changed = {each.option for each in house_rules if each.chosen != usual[each.option]}
    is_meld_changed = any(cell.typed != str(cell.usual) for row in meld.values() for cell in row)
    if is_meld_changed and not changed & {"double_run", "double_bonuses"}:
        changed.add("meld")
    return GameOptions(
        preset=preset,
        title=descriptions.GAMES[preset].title,
        length=[question for question in questions if question.option in LENGTHS],
        house_rules=house_rules,
        meld=meld,
        is_meld_changed=is_meld_changed,
        changed=len(changed),
        error=error,
    )
