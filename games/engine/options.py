"""House rules: the choices that each game offers, and the fields of the rules that they set."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from games.engine.errors import Malformed, quoted
from games.engine.rules import AUCTION, PARTNERSHIP, PRESETS, Rules

Value = int | bool | str

FIXED_HANDS = 4  # the length of a partnership game that has no target
_BONUS_MELDS = ("aces", "kings", "queens", "jacks", "pinochle")

_EVERY_GAME = tuple(PRESETS)
_FOR_CHIPS = ("auction",)
_SINGLE_DECK = ("partnership", "auction", "passing")
_WITH_PARTNERS = ("partnership", "passing", "double-deck")
_SINGLE_DECK_PARTNERS = ("partnership", "passing")


@dataclass(frozen=True)
class Option:
    name: str  # as a hand record has it
    label: str
    games: tuple[str, ...]  # the presets that offer it
    choices: Mapping[Value, str]  # each value with its label

    def value_of(self, text: str) -> Value:
        """Read a choice as a form or a command line sends it; see `spelled`."""
        for value in self.choices:
            if spelled(value) == text.strip().lower():
                return value
        raise self.refusal(text)

    def refusal(self, value: object) -> Malformed:
        offered = ", ".join(map(spelled, self.choices))
        return Malformed(f"The option {self.name} must be one of {offered}, not {quoted(value)}.")


# A name is listed twice where the games differ in its choices.
OPTIONS = (
    Option(
        "target",
        "Game to",
        _SINGLE_DECK_PARTNERS,
        {1500: "1500", 1000: "1000", 500: "500", 0: f"A fixed {FIXED_HANDS} hands"},
    ),
    Option("match_hands", "Match of", _FOR_CHIPS, {n: f"{n} hands" for n in (6, 9, 12)}),
    Option(
        "cards_passed", "Cards passed", _SINGLE_DECK_PARTNERS, {0: "None", 3: "Three", 4: "Four"}
    ),
    Option("lowest_bid", "Lowest bid", _SINGLE_DECK_PARTNERS, {n: str(n) for n in (250, 200, 150)}),
    Option("lowest_bid", "Lowest bid", _FOR_CHIPS, {n: str(n) for n in (300, 250)}),
    Option(
        "dealer_is_stuck",
        "When all pass",
        _EVERY_GAME,
        {True: "The dealer is stuck with the bid", False: "The cards are dealt again"},
    ),
    Option(
        "must_always_beat",
        "Must beat the winning card",
        _EVERY_GAME,
        {True: "Always", False: "Only when trump is led"},
    ),
    Option(
        "card_values",
        "Card values",
        _SINGLE_DECK,
        {
            "10-10-10": "Aces, tens and kings 10",
            "10-10-5-5": "Aces and tens 10, kings and queens 5",
            "11-10-4-3-2": "Ace 11, ten 10, king 4, queen 3, jack 2",
        },
    ),
    Option(
        "drop_last_zero",
        "Scores shown",
        _SINGLE_DECK,
        {
            False: "In full: a run is 150",
            True: "Without the last zero: a run is 15",
        },
    ),
    Option("double_run", "Double run", _SINGLE_DECK, {300: "300", 1500: "1500"}),
    Option(
        "double_bonuses",
        "Double arounds and double pinochle",
        _SINGLE_DECK,
        {True: "Earn a bonus", False: "Count just twice"},
    ),
    Option(
        "marriage_needed",
        "Naming trump",
        _WITH_PARTNERS,
        {False: "Any suit will do", True: "Needs a marriage in the suit"},
    ),
    Option(
        "throwing_in",
        "Throwing in",
        _WITH_PARTNERS,
        {False: "Not allowed", True: "The bidder may take the set before leading"},
    ),
    Option(
        "bidder_out",
        "Going out",
        _WITH_PARTNERS,
        {False: "On any hand", True: "Only by making a bid (bidder out)"},
    ),
    Option(
        "five_nines",
        "Five nines",
        _SINGLE_DECK_PARTNERS,
        {False: "Play on", True: "Their holder may ask for a redeal"},
    ),
    Option(
        "shooting_the_moon",
        "Shooting the moon",
        _SINGLE_DECK_PARTNERS,
        {False: "Not allowed", True: "The bidder may try for every trick"},
    ),
    Option("spades_pay_double", "Spades", _FOR_CHIPS, {False: "Pay as usual", True: "Pay double"}),
)


def spelled(value: Value) -> str:
    """A choice as text: "250", "true", "10-10-5-5"."""
    return str(value).lower()


def options_for(preset: object) -> dict[str, Option]:
    """Return a game's options by name, in the order to show them."""
    if not isinstance(preset, str) or preset not in PRESETS:
        raise Malformed(f"Unknown rules {quoted(preset)}: choose from {', '.join(PRESETS)}.")
    return {option.name: option for option in OPTIONS if preset in option.games}


def rules_for(preset: object, options: Mapping[str, Any]) -> Rules:
    """Return a preset with some of its options changed, or raise Malformed with the reason."""
    offered, changes = options_for(preset), {}
    for name, value in options.items():
        option = _offered(name, offered)
        # The type matters too, or false would pass for 0.
        if not any(type(value) is type(choice) and value == choice for choice in option.choices):
            raise option.refusal(value)
        changes.update(_fields(name, value))
    usual = PRESETS[str(preset)]
    rules = replace(usual, **changes) if changes else usual
    _check_sense(rules)
    return rules


def rules_from_text(preset: object, options: Mapping[str, str]) -> Rules:
    """The same, for choices that are spelled out."""
    offered = options_for(preset)
    values = {name: _offered(name, offered).value_of(text) for name, text in options.items()}
    return rules_for(preset, values)


def option_values(rules: Rules) -> dict[str, Value]:
    """Return the value that each of the game's options has in these rules."""
    return {
        name: value
        for name, option in options_for(rules.preset).items()
        for value in option.choices
        if all(getattr(rules, field) == wanted for field, wanted in _fields(name, value).items())
    }


def options_of(rules: Rules) -> dict[str, Value]:
    """Return the options in which these rules differ from their preset."""
    if rules == PRESETS[rules.preset]:
        return {}
    usual = option_values(PRESETS[rules.preset])
    return {name: value for name, value in option_values(rules).items() if value != usual[name]}


def _offered(name: str, offered: Mapping[str, Option]) -> Option:
    if name not in offered:
        raise Malformed(
            f"{quoted(name)} is not an option of this game, which has {', '.join(offered)}."
        )
    return offered[name]


def _fields(name: str, value: Value) -> dict[str, Any]:
    """Most options are one field of the same name."""
    match name:
        case "target":
            return {"target": value, "match_hands": 0 if value else FIXED_HANDS}
        case "card_values":
            points = tuple(map(int, str(value).split("-")))
            return {"card_points": points + (0,) * (len(PARTNERSHIP.card_points) - len(points))}
        case "double_run":
            return {"run": (PARTNERSHIP.run[0], value)}
        case "double_bonuses":
            model = PARTNERSHIP if value else AUCTION
            return {meld: getattr(model, meld) for meld in _BONUS_MELDS}
    return {name: value}


def _check_sense(rules: Rules) -> None:
    if rules.drop_last_zero and any(points % 10 for points in rules.card_points):
        raise Malformed(
            "Scores can drop their last zero only when aces, tens and kings count 10 each."
        )
    if rules.bidder_out and not rules.target:
        raise Malformed(
            "Bidder out needs a score to reach, so it can't go with a fixed number of hands."
        )
