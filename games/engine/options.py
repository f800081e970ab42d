"""House rules: turning a game's options into a rules value, and back."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from games.engine import meld_table
from games.engine.errors import Malformed, quoted
from games.engine.option_list import OPTIONS, Option, Value, spelled
from games.engine.rules import AUCTION, PARTNERSHIP, PRESETS, WITH_BIDDING, Rules

MELD = "meld"  # every game with bidding has this option too; its value is rows of the meld table
FIXED_HANDS = 4  # the length of a game with no target, unless another is given
_BONUS_MELDS = ("aces", "kings", "queens", "jacks", "pinochle")


def options_for(preset: object) -> dict[str, Option]:
    """Return a game's options by name, in the order to show them."""
    name = _preset(preset).preset
    return {option.name: option for option in OPTIONS if name in option.games}


def _preset(name: object) -> Rules:
    if not isinstance(name, str) or name not in PRESETS:
        raise Malformed(f"Unknown rules {quoted(name)}: choose from {', '.join(PRESETS)}.")
    return PRESETS[name]


def rules_for(preset: object, options: Mapping[str, Any]) -> Rules:
    """Return a preset with some of its options changed, or raise Malformed with the reason."""
    usual, changes = _preset(preset), {}
    for name, value in options.items():
        if name != MELD or not usual.has_bidding:
            option = _offered(name, preset)
            if not option.allows(value):
                raise option.refusal(value)
            changes.update(_fields(name, value))
    if "match_hands" in changes:
        changes.setdefault("target", 0)
    elif changes.get("target") == 0:
        changes["match_hands"] = FIXED_HANDS
    changes |= meld_table.checked(options.get(MELD, {}), usual)
    rules = replace(usual, **changes) if changes else usual
    if reason := _conflict(rules):
        raise Malformed(reason)
    return rules


def rules_from_text(preset: object, options: Mapping[str, str]) -> Rules:
    """The same, for values that are spelled out."""
    values = {
        name: meld_table.from_text(text) if name == MELD else _offered(name, preset).value_of(text)
        for name, text in options.items()
    }
    return rules_for(preset, values)


def option_values(rules: Rules) -> dict[str, Value]:
    """Return the value that each of the game's options has in these rules."""
    return {name: _value(option, rules) for name, option in options_for(rules.preset).items()}


def options_of(rules: Rules) -> dict[str, Any]:
    """Return the options in which these rules differ from their preset."""
    preset = PRESETS[rules.preset]
    if rules == preset:
        return {}
    usual, values = option_values(preset), option_values(rules)
    changed: dict[str, Any] = {name: v for name, v in values.items() if v != usual[name]}
    plain = preset
    for name, value in changed.items():
        plain = replace(plain, **_fields(name, value))
    rows = meld_table.rows_of(rules).items()
    own = {row: list(values) for row, values in rows if values != getattr(plain, row)}
    return changed | ({MELD: own} if own else {})


def options_as_text(rules: Rules) -> dict[str, str]:
    """The same, spelled out for `rules_from_text`."""
    return {
        name: meld_table.as_text(value) if name == MELD else spelled(value)
        for name, value in options_of(rules).items()
    }


def _offered(name: str, preset: object) -> Option:
    if name not in (offered := options_for(preset)):
        names = ", ".join([*offered, MELD] if preset in WITH_BIDDING else offered)
        raise Malformed(f"{quoted(name)} is not an option of this game, which has {names}.")
    return offered[name]


def _value(option: Option, rules: Rules) -> Value:
    if option.name == "match_hands":
        return rules.match_hands or FIXED_HANDS
    if option.own:
        return int(getattr(rules, option.name))

    def fields_matched(of: Rules, value: Value) -> int:
        return sum(getattr(of, name) == held for name, held in _fields(option.name, value).items())

    # Own meld values may hide which choice was made. The nearest will do, or else the usual one.
    usual = PRESETS[rules.preset]
    return max(option.choices, key=lambda v: (fields_matched(rules, v), fields_matched(usual, v)))


def _fields(name: str, value: Value) -> dict[str, Any]:
    """Most options are one field of the same name."""
    match name:
        case "card_values":
            points = tuple(map(int, str(value).split("-")))
            return {"card_points": points + (0,) * (len(PARTNERSHIP.card_points) - len(points))}
        case "double_run":
            return {"run": (PARTNERSHIP.run[0], value)}
        case "double_bonuses":
            model = PARTNERSHIP if value else AUCTION
            return {meld: getattr(model, meld) for meld in _BONUS_MELDS}
    return {name: value}


def _conflict(rules: Rules) -> str:
    """Say why these rules can't be played together, if they can't."""
    melds = [value for values in meld_table.rows_of(rules).values() for value in values]
    if rules.drop_last_zero and any(points % 10 for points in rules.card_points):
        return "Scores can drop their last zero only when aces, tens and kings count 10 each."
    if rules.drop_last_zero and any(points % 10 for points in melds):
        return "Scores can drop their last zero only when every meld value ends in 0."
    if rules.target and rules.match_hands:
        return "A game is either to a score or for a number of hands, not both."
    if rules.bidder_out and not rules.target:
        return "Bidder out needs a score to reach, so it can't go with a fixed number of hands."
    if rules.widow and rules.cards_passed:
        return "A widow can't go with passing cards: the bidder gets new cards only one way."
    if rules.widow and rules.marriage_needed:
        return "A widow can't go with needing a marriage, which the widow might bring or bury."
    if rules.run[0] < rules.royal_marriage[0]:
        return "A run must be worth at least the royal marriage that is in it."
    return ""
