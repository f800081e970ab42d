"""The options that each game offers, other than the meld table, with their words."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from games.engine.errors import Malformed, quoted
from games.engine.rules import PRESETS, WITH_BIDDING
from games.engine.typed_numbers import whole_number

Value = int | bool | str

_EVERY_GAME = tuple(PRESETS)
_WITH_BIDDING = tuple(WITH_BIDDING)
_TWO_HAND = ("two-hand",)
_FOR_CHIPS = ("auction",)
_DOUBLE_DECK = ("double-deck",)
_SINGLE_DECK_FOR_POINTS = ("partnership", "passing", "cutthroat")
_SINGLE_DECK = _SINGLE_DECK_FOR_POINTS + _FOR_CHIPS
_FOR_POINTS = _SINGLE_DECK_FOR_POINTS + _DOUBLE_DECK


@dataclass(frozen=True)
class OwnNumbers:
    """What a family may type in place of an option's usual choices."""

    allowed: Collection[int]
    in_words: str


@dataclass(frozen=True)
class Option:
    name: str  # as a hand record has it
    label: str
    games: tuple[str, ...]  # the presets that offer it
    choices: Mapping[Value, str]  # each value with its label
    own: OwnNumbers | None = None

    def allows(self, value: object) -> bool:
        # The type matters too, or false would pass for 0.
        if any(type(value) is type(choice) and value == choice for choice in self.choices):
            return True
        return self.own is not None and type(value) is int and value in self.own.allowed

    def value_of(self, text: str) -> Value:
        """Read a value as a form or a command line sends it; see `spelled`."""
        for value in self.choices:
            if spelled(value) == text.strip().lower():
                return value
        if self.own and (number := whole_number(text)) is not None and self.allows(number):
            return number
        raise self.refusal(text)

    def refusal(self, value: object) -> Malformed:
        choices = f"one of {', '.join(map(spelled, self.choices))}"
        wanted = self.own.in_words if self.own else choices
        name = self.name.replace("_", " ")
        return Malformed(f"The option “{name}” must be {wanted}, not {quoted(value)}.")


def spelled(value: Value) -> str:
    """A value as text: "250", "true", "10-10-5-5"."""
    return str(value).lower()


def _numbers(*usual: int) -> dict[Value, str]:
    return {number: str(number) for number in usual}


def _targets(*usual: int) -> dict[Value, str]:
    return _numbers(*usual) | {0: "A number of hands"}


_TARGETS = OwnNumbers(range(100, 10_001, 50), "a multiple of 50 from 100 to 10,000")
_DOUBLE_DECK_TARGETS = OwnNumbers(range(50, 2001, 10), "a multiple of 10 from 50 to 2,000")
_HANDS = OwnNumbers(range(1, 37), "a number from 1 to 36")
_BIDS = OwnNumbers(range(100, 501, 10), "a multiple of 10 from 100 to 500")
_DOUBLE_DECK_BIDS = OwnNumbers(
    (*range(20, 60), *range(60, 101, 5)), "a number from 20 to 60, or a multiple of 5 up to 100"
)

# A name is listed more than once where the games differ in its choices.
OPTIONS = (
    Option("target", "Game to", ("partnership", "passing"), _targets(1500, 1000, 500), _TARGETS),
    Option("target", "Game to", ("cutthroat", *_TWO_HAND), _targets(1000, 1500, 500), _TARGETS),
    Option("target", "Game to", _DOUBLE_DECK, _targets(500, 350, 150), _DOUBLE_DECK_TARGETS),
    Option("match_hands", "Number of hands", _FOR_POINTS + _TWO_HAND, _numbers(4, 6, 12), _HANDS),
    Option("match_hands", "Number of hands", _FOR_CHIPS, _numbers(6, 9, 12), _HANDS),
    Option(
        "cards_passed",
        "Cards passed",
        ("partnership", "passing", "double-deck"),
        {0: "None", 2: "Two", 3: "Three", 4: "Four"},
    ),
    Option("widow", "Widow", ("partnership",), {0: "None", 4: "A kitty of four; 11 cards each"}),
    Option("widow", "Widow", ("cutthroat",), {3: "Three cards", 0: "None; 16 cards each"}),
    Option("lowest_bid", "Lowest bid", _SINGLE_DECK_FOR_POINTS, _numbers(250, 200, 150), _BIDS),
    Option("lowest_bid", "Lowest bid", _DOUBLE_DECK, _numbers(50), _DOUBLE_DECK_BIDS),
    Option("lowest_bid", "Lowest bid", _FOR_CHIPS, _numbers(300, 250)),
    Option(
        "dealer_is_stuck",
        "When all pass",
        _WITH_BIDDING,
        {True: "The dealer is stuck with the bid", False: "The cards are dealt again"},
    ),
    Option(
        "lead_trump",
        "First lead",
        _WITH_BIDDING,
        {False: "Any card", True: "Must be a trump"},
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
        _SINGLE_DECK + _TWO_HAND,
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
        "double_bonuses",
        "Double pinochle",
        _TWO_HAND,
        {False: "Two melds of 40", True: "300, if laid down at once"},
    ),
    Option(
        "marriage_needed",
        "Naming trump",
        _FOR_POINTS,
        {False: "Any suit will do", True: "Needs a marriage in the suit"},
    ),
    Option(
        "throwing_in",
        "Throwing in",
        _FOR_POINTS,
        {False: "Not allowed", True: "The bidder may take the set before leading"},
    ),
    Option(
        "set_scores",
        "Going set",
        _FOR_POINTS,
        {"minus": "The bid comes off your score", "opponents": "The bid goes to your opponents"},
    ),
    Option(
        "bidder_out",
        "Going out",
        _FOR_POINTS,
        {False: "On any hand", True: "Only by making a bid (bidder out)"},
    ),
    Option(
        "five_nines",
        "Five nines",
        _SINGLE_DECK_FOR_POINTS,
        {False: "Play on", True: "Their holder may ask for a redeal"},
    ),
    Option(
        "shooting_the_moon",
        "Shooting the moon",
        _SINGLE_DECK_FOR_POINTS,
        {False: "Not allowed", True: "The bidder may try for every trick"},
    ),
    Option("spades_pay_double", "Spades", _FOR_CHIPS, {False: "Pay as usual", True: "Pay double"}),
)
