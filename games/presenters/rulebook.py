"""The figures on the rules pages, all taken from a rules value so that they can't drift."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from games.engine import scoring
from games.engine.cards import RANKS, Card, Cards
from games.engine.meld import patterns, roundhouse_points
from games.engine.options import options_for, options_of
from games.engine.rules import Rules, Values
from games.presenters import descriptions

TRUMP = "H"  # in every example
CHIP_BAND = 50
LENGTHS = ("target", "match_hands")  # options, but not what anyone would call house rules
_IN_POINTS = ("lowest_bid", "card_values", "double_run")  # options whose choices name points
_MELDS = (
    "run",
    "royal_marriage",
    "marriage",
    "aces",
    "kings",
    "queens",
    "jacks",
    "pinochle",
    "dix",
)
_FIGURES = (*_MELDS, "lowest_bid", "bid_step", "highest_bid", "card_points", "last_trick", "target")


@dataclass(frozen=True)
class Rulebook:
    rules: Rules

    @property
    def title(self) -> str:
        return descriptions.GAMES[self.rules.preset].title

    @cached_property
    def spoken(self) -> Rules:
        """The rules with every figure as it is shown. They are for pages, never for the engine."""
        changes: dict[str, Any] = {}
        for name in _FIGURES:
            value, shown = getattr(self.rules, name), self.rules.shown
            changes[name] = tuple(map(shown, value)) if isinstance(value, tuple) else shown(value)
        return replace(self.rules, **changes)

    @property
    def length(self) -> str:
        rules = self.spoken
        return f"game to {rules.target}" if rules.target else f"{rules.match_hands} hands"

    @property
    def house_rules(self) -> list[tuple[str, str]]:
        """How these rules differ from the usual ones, other than in length."""
        offered, changed = options_for(self.rules.preset), options_of(self.rules)
        return [
            (offered[name].label, self._as_shown(name, offered[name].choices[value]))
            for name, value in changed.items()
            if name not in LENGTHS
        ]

    def _as_shown(self, option: str, choice: str) -> str:
        if option not in _IN_POINTS:
            return choice
        return re.sub(r"\d+", lambda points: str(self.rules.shown(int(points[0]))), choice)

    @property
    def ranking(self) -> Cards:
        return tuple(rank + "S" for rank in RANKS if rank in self.rules.ranks)

    @property
    def worths(self) -> list[tuple[Card, int]]:
        return [(card, self.spoken.worth[card]) for card in self.ranking]

    @property
    def times(self) -> tuple[str, ...]:
        return ("One", "Two", "Three", "Four")[: self.rules.copies]

    @property
    def melds(self) -> list[tuple[str, Cards, Values]]:
        listed: dict[str, tuple[str, Cards, Values]] = {}
        for name, cards, values in patterns(TRUMP, self.spoken):
            if set(cards) <= set(self.rules.pack):
                listed.setdefault(name, (name, cards, values))
        return list(listed.values())

    @property
    def roundhouse(self) -> int:
        return roundhouse_points(self.spoken)

    @property
    def roundhouse_and_run(self) -> int:
        return self.roundhouse + self.spoken.run[0] - self.spoken.royal_marriage[0]

    @property
    def usual_tricks(self) -> int:
        """What a fair bidding hand takes on its own, as a rule of thumb."""
        return self.spoken.trick_total * 2 // 5

    @property
    def chip_band(self) -> int:
        return self.rules.shown(CHIP_BAND)

    @property
    def chip_values(self) -> list[tuple[int, int, int]]:
        """The first few bands of bids: lowest, highest and value."""
        rules = self.rules
        return [
            (
                rules.shown(low),
                rules.shown(low + CHIP_BAND - rules.bid_step),
                scoring.chip_value(low),
            )
            for low in range(rules.lowest_bid, rules.lowest_bid + 6 * CHIP_BAND, CHIP_BAND)
        ]

    @property
    def kitty_pays_from(self) -> int:
        return self.rules.shown(scoring.KITTY_PAYS_FROM)
