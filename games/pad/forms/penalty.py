"""The form for a penalty."""

from urllib.parse import urlencode

from django import forms
from django.http import QueryDict

from games.pad.forms.fields import FigureField, SideField
from games.pad.scoring.entries import Penalty
from games.pad.scoring.pad_rules import PadRules
from games.web.forms.fields import NameField

NOTE_LENGTH = 60
MOST_POINTS = 5000


class PenaltyForm(forms.Form):
    def __init__(self, data: QueryDict, rules: PadRules) -> None:
        super().__init__(data)
        self.rules = rules
        self.fields = {
            "side": SideField(rules.sides),
            "points": FigureField(),
            "note": NameField(longest=NOTE_LENGTH, required=False, what="note"),
        }

    def clean_side(self) -> int:
        if self.cleaned_data["side"] is None:
            raise forms.ValidationError("Tap who pays the penalty.")
        return int(self.cleaned_data["side"])

    def clean_points(self) -> int:
        rules, typed = self.rules, self.cleaned_data["points"] or 0
        most = rules.starting_chips or rules.shown(MOST_POINTS)
        if not 0 < typed <= most:
            raise forms.ValidationError(f"Type how much it costs them, from 1 to {most}.")
        return typed if rules.is_for_chips else rules.in_full(typed)

    @property
    def entry(self) -> Penalty:
        return Penalty(**self.cleaned_data)


def as_typed(penalty: Penalty, rules: PadRules) -> QueryDict:
    points = rules.shown_stake(penalty.points)
    return QueryDict(urlencode({"side": penalty.side, "points": points, "note": penalty.note}))
