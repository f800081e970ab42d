"""The forms that name the sides: for a new pad, and later."""

from django import forms
from django.http import QueryDict

from games.engine.rules import Rules
from games.pad.forms.fields import SIDE_NAME_LENGTH, FigureField, SideNamesField
from games.pad.models import Pad
from games.pad.scoring.dealers import dealing_order, people_in
from games.pad.scoring.pad_rules import PadRules
from games.web.forms.fields import NameField
from games.web.forms.settings import SettingsForm

MOST_SIDES = 4
MOST_DEALERS = 16
MOST_IN_TRICKS = 2000


class NewPadForm(SettingsForm):
    name = SideNamesField()
    trick_total = FigureField()

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        rules, sent = self.preferences.game_rules, self.cleaned_data
        sent["name"] = sent["name"] or _usual_names(rules)
        if not 2 <= len(sent["name"]) <= MOST_SIDES:
            self.add_error(None, "Name two, three or four sides.")
        if sent["trick_total"] is None:
            sent["trick_total"] = 0
            return
        sent["trick_total"] = PadRules.of(rules, rules.sides).in_full(sent["trick_total"])
        if not 0 < sent["trick_total"] <= MOST_IN_TRICKS:
            most = rules.shown(MOST_IN_TRICKS)
            self.add_error(None, f"The total for the tricks can be from 1 to {most}.")


def _usual_names(rules: Rules) -> list[str]:
    return ["Us", "Them"] if rules.has_partners else [f"Player {n + 1}" for n in range(rules.sides)]


class RenameForm(forms.Form):
    name = SideNamesField()
    dealers = forms.CharField(required=False)

    def __init__(self, data: QueryDict, pad: Pad) -> None:
        super().__init__(data)
        self.pad = pad

    def clean_name(self) -> list[str]:
        if self.pad.part_of:  # its result goes to the members who were chosen for it
            return list(self.pad.names)
        if len(self.cleaned_data["name"]) != len(self.pad.names):
            raise forms.ValidationError("Give every side a name.")
        return list(self.cleaned_data["name"])

    def clean_dealers(self) -> list[str]:
        """An order that nobody has typed follows the sides' names."""
        pad, typed = self.pad, self.cleaned_data["dealers"]
        if not people_in(typed) or typed == ", ".join(pad.dealers):
            is_own = people_in(typed) and pad.dealers != dealing_order(pad.names)
            return pad.dealers if is_own else dealing_order(self.cleaned_data.get("name", []))
        if len(people_in(typed)) > MOST_DEALERS:
            raise forms.ValidationError(f"Up to {MOST_DEALERS} players can take turns to deal.")
        return [NameField(longest=SIDE_NAME_LENGTH).clean(name) for name in people_in(typed)]
