"""The form for a hand, whole or as far as it has gone."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.http import QueryDict

from games.engine.errors import Malformed
from games.engine.typed_cards import read_suit
from games.pad.forms.fields import FigureField, FiguresField, SideField
from games.pad.scoring import checks, results
from games.pad.scoring.entries import Ending, HandEntry
from games.pad.scoring.pad_rules import PadRules

CONCESSIONS = (Ending.BIDDER_CONCEDED, Ending.DEFENDERS_CONCEDED)


def endings(rules: PadRules) -> dict[str, str]:
    """The ways that a hand of this game can end, with their labels."""
    offered: dict[str, str] = {Ending.PLAYED: "It was played as usual"}
    if rules.is_for_chips:
        offered[Ending.BIDDER_CONCEDED] = "The bidder gave up before leading"
        offered[Ending.DEFENDERS_CONCEDED] = "The others gave up"
    elif rules.has_bidding:
        offered[Ending.THROWN_IN] = "The bidder threw it in"
    if rules.marriage_needed:
        offered[Ending.NO_MARRIAGE] = "The bidder had no marriage"
    if rules.has_bidding:
        offered[Ending.PASSED_OUT] = "Everyone passed"
    return offered


class HandForm(forms.Form):
    """Once it is cleaned, `entry` has the hand. An error is on the first field that is wrong."""

    def __init__(
        self, data: QueryDict, rules: PadRules, names: Sequence[str], is_draft: bool = False
    ) -> None:
        super().__init__(data)
        self.rules, self.names, self.is_draft = rules, names, is_draft
        self.entry = HandEntry()
        self.fields = {
            "ending": forms.ChoiceField(choices=endings(rules).items(), required=False),
            "bidder": SideField(rules.sides),
            "bid": FigureField(),
            "trump": forms.CharField(required=False),
            "meld": FiguresField(rules.sides),
            "tricks": FiguresField(rules.sides),
            "moon": forms.BooleanField(required=False),
            "only_buried": forms.BooleanField(required=False),
            "worthless_tricks": forms.TypedMultipleChoiceField(
                choices=[(side, side) for side in range(rules.sides)], coerce=int, required=False
            ),
        }

    def clean(self) -> None:
        if self.errors:
            return
        if not self.is_draft:
            self._add(ending=self.cleaned_data["ending"] or Ending.PLAYED)
        if self.entry.ending == Ending.PASSED_OUT:
            return
        steps = {
            "bid": self._read_bid,
            "trump": self._read_trump,
            "meld": self._read_meld,
            "tricks": self._read_tricks,
        }
        for field, read in steps.items():
            try:
                read()
            except Malformed as error:
                self.add_error(field, str(error))
                return

    def _add(self, **fields: Any) -> None:
        self.entry = replace(self.entry, **fields)

    def _read_bid(self) -> None:
        if not self.rules.has_bidding:
            return
        bidder, bid = self.cleaned_data["bidder"], self.cleaned_data["bid"]
        if bidder is None:
            raise Malformed("Tap who took the bid.")
        if bid is None:
            raise Malformed("Type the bid.")
        self._add(bidder=bidder, bid=self.rules.in_full(bid))
        checks.check_bid(self.rules, self.entry.bid)

    def _read_trump(self) -> None:
        if named := self.cleaned_data["trump"]:
            self._add(trump=read_suit(named))
        elif self.rules.spades_pay_double and self._was_played_out():
            raise Malformed("Tap the trump suit, since spades pay double.")

    def _was_played_out(self) -> bool:
        return not self.is_draft and any(self.cleaned_data["tricks"])

    def _read_meld(self) -> None:
        typed = self.cleaned_data["meld"]
        if any(meld is not None for meld in typed):
            self._add(meld=tuple(self.rules.in_full(meld or 0) for meld in typed))
            checks.check_meld(self.rules, self.entry, self.names)
        elif not self.is_draft and self.entry.ending not in CONCESSIONS:
            raise Malformed("Type the meld, or 0 if there is none.")

    def _read_tricks(self) -> None:
        rules, sent = self.rules, self.cleaned_data
        if results.without_play(rules, self.entry):
            return
        self._add(moon=sent["moon"] and rules.offers_the_moon)
        if self.is_draft:
            return
        typed = [None if points is None else rules.in_full(points) for points in sent["tricks"]]
        tricks = checks.filled_tricks(rules, typed, self.entry.bidder)
        self._add(
            tricks=tricks,
            only_buried=sent["only_buried"] and rules.widow > 0,
            worthless_tricks=tuple(sorted({s for s in sent["worthless_tricks"] if not tricks[s]})),
        )
        checks.check_moon(rules, self.entry)
        checks.check_buried(rules, self.entry)


def as_typed(hand: HandEntry, rules: PadRules) -> QueryDict:
    """What the form's fields would hold for this hand."""
    shown = rules.shown
    fields: dict[str, Sequence[object]] = {
        "ending": [hand.ending],
        "bidder": [] if hand.bidder is None else [hand.bidder],
        "bid": [shown(hand.bid) or ""],
        "trump": [hand.trump],
        "meld": [shown(meld) for meld in hand.meld],
        "tricks": [
            "" if rules.is_for_chips and side != hand.bidder else shown(points)
            for side, points in enumerate(hand.tricks)
        ],
        "moon": ["on"] if hand.moon else [],
        "only_buried": ["on"] if hand.only_buried else [],
        "worthless_tricks": hand.worthless_tricks,
    }
    return QueryDict(urlencode(fields, doseq=True))
