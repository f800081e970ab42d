"""The figures on the rules pages, all taken from a rules value so that they can't drift."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from django.template.defaultfilters import pluralize

from games.engine import meld_table, scoring
from games.engine.bid_signals import SMALLEST_JUMP
from games.engine.cards import RANKS, Card, Cards
from games.engine.meld import patterns, roundhouse_points
from games.engine.options import MELD, options_for, options_of
from games.engine.rules import MELD_ROWS, Rules, Values
from games.presenters import descriptions

TRUMP = "H"  # in every example
CHIP_BAND = 50
LENGTHS = ("target", "match_hands")  # options, but not what anyone would call house rules
_IN_POINTS = ("lowest_bid", "card_values", "double_run")  # options whose choices name points
_FIGURES = (
    *MELD_ROWS,
    *("lowest_bid", "bid_step", "highest_bid", "card_points", "last_trick", "target"),
)
TIMES = ("One", "Two", "Three", "Four")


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
        hands = f"{rules.match_hands} hand{pluralize(rules.match_hands)}"
        return f"game to {rules.target}" if rules.target else hands

    @property
    def in_brief(self) -> str:
        return f"{self.title}, {self.length}{', house rules' if self.house_rules else ''}"

    @property
    def house_rules(self) -> list[tuple[str, str]]:
        """How these rules differ from the usual ones, other than in length."""
        offered, changed = options_for(self.rules.preset), options_of(self.rules)
        own_meld = [
            (meld_table.row_title(row), ", ".join(map(str, getattr(self.spoken, row))))
            for row in changed.pop(MELD, {})
        ]
        choices = [
            (
                offered[name].label,
                self._as_shown(name, offered[name].choices.get(value, str(value))),
            )
            for name, value in changed.items()
            if name not in LENGTHS
        ]
        return choices + own_meld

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
        """In two-hand, a second copy of a meld is a meld of its own."""
        return TIMES[: self.rules.copies] if self.rules.has_bidding else ("Points",)

    @property
    def melds(self) -> list[tuple[str, Cards, Values]]:
        listed: dict[str, tuple[str, Cards, Values]] = {}
        for name, cards, values in patterns(TRUMP, self.spoken):
            if set(cards) <= set(self.rules.pack):
                listed.setdefault(name, (name, cards, values[: len(self.times)]))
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
    def sample_jump(self) -> int:
        """For the example of a meld bid; 0 if the bidding starts too high to leave room for one."""
        rules = self.rules
        room = min(3, rules.big_steps_from - 1 - rules.lowest_bid)
        return room if rules.has_meld_bids and room >= SMALLEST_JUMP else 0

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
