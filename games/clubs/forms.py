"""The forms of clubs, events and card nights."""

from datetime import date, timedelta
from typing import Any

from django import forms
from django.http import QueryDict

from games import daily_clock
from games.clubs.models import Club
from games.clubs.models.club import CLUB_NAME_LENGTH
from games.clubs.services import card_nights, events, members
from games.engine.rules import PRESETS, Rules
from games.web.forms.fields import NameField
from games.web.forms.settings import SettingsForm


class CountField(forms.IntegerField):
    def __init__(self, what: str, most: int) -> None:
        wrong = f"The number of {what} can be from 1 to {most}."
        said = dict.fromkeys(("required", "invalid", "min_value", "max_value"), wrong)
        super().__init__(min_value=1, max_value=most, error_messages=said)


class MembersField(forms.TypedMultipleChoiceField):
    def __init__(self, club: Club) -> None:
        super().__init__(
            choices=list(club.current_members.values_list("pk", "name")),
            coerce=int,
            required=False,
            error_messages={"invalid_choice": "One of those people is no longer in the club."},
        )

    def clean(self, value: Any) -> list[int]:
        return list(dict.fromkeys(super().clean(value)))


class ClubForm(SettingsForm):
    name = NameField(longest=CLUB_NAME_LENGTH, what="name for the club")
    own_name = NameField(required=False)


class NameForm(forms.Form):
    name = NameField()


class NamesField(forms.CharField):
    """One on each line, or with commas between them."""

    def clean(self, value: Any) -> list[str]:
        typed = super().clean(value).replace(",", "\n")
        lines = [line for line in typed.splitlines() if line.strip()]
        if len(lines) > members.MOST_MEMBERS:
            raise forms.ValidationError(f"A club can have up to {members.MOST_MEMBERS} members.")
        return [NameField().clean(line) for line in lines]


class AddMembersForm(forms.Form):
    names = NamesField(error_messages={"required": "Type a name on each line."})


class SidesForm(forms.Form):
    """`player` is sent once for each seat, side by side. It is blank for a visitor."""

    def __init__(self, data: QueryDict, club: Club) -> None:
        super().__init__(data)
        self.club, self.chosen = club, data.getlist("player")
        self.sides: list[list[int | None]] = []

    def clean(self) -> None:
        rules, named = self.club.rules, [each for each in self.chosen if each]
        if len(self.chosen) != rules.seats or not named:
            raise forms.ValidationError("Choose who is playing.")
        if len(MembersField(self.club).clean(named)) < len(named):
            raise forms.ValidationError("Someone is chosen twice.")
        ids, size = (
            [int(each) if each else None for each in self.chosen],
            rules.seats // rules.sides,
        )
        self.sides = [ids[at : at + size] for at in range(0, rules.seats, size)]


class EventForm(forms.Form):
    rules = forms.ChoiceField(
        choices=[(name, name) for name in PRESETS],
        required=False,  # for the club's own
        error_messages={"invalid_choice": "There is no such game."},
    )
    boards = CountField("boards", events.MOST_BOARDS)
    last_day = forms.DateField(
        error_messages=dict.fromkeys(("required", "invalid"), "Choose the closing day.")
    )

    def clean_last_day(self) -> date:
        day: date = self.cleaned_data["last_day"]
        if not timedelta() <= day - daily_clock.today() <= timedelta(days=events.MOST_DAYS):
            raise forms.ValidationError(
                f"The closing day can be from today to {events.MOST_DAYS} days from now."
            )
        return day

    def rules_for(self, club: Club) -> Rules:
        return PRESETS.get(self.cleaned_data["rules"], club.rules)


class PresentForm(forms.Form):
    """Who is here: the members ticked, and any `names` that are to become members."""

    names = NamesField(required=False)

    def __init__(self, data: QueryDict, club: Club, seats: int) -> None:
        super().__init__(data)
        self.seats = seats
        self.fields["present"] = MembersField(club)

    def clean(self) -> None:
        sent = self.cleaned_data
        if not self.errors and len(sent["present"]) + len(sent["names"]) < self.seats:
            raise forms.ValidationError(f"Tick who is here. A table needs {self.seats} players.")


class NightForm(PresentForm):
    hands = CountField("hands in a round", card_nights.MOST_HANDS)
    is_online = forms.BooleanField(required=False, widget=forms.RadioSelect)
    has_fixed_pairs = forms.BooleanField(required=False, widget=forms.RadioSelect)


class PairForm(forms.Form):
    def __init__(self, data: QueryDict, club: Club) -> None:
        super().__init__(data)
        self.fields["partners"] = MembersField(club)

    def clean_partners(self) -> list[int]:
        if len(self.cleaned_data["partners"]) != 2:
            raise forms.ValidationError("Tick just two people, to make them partners.")
        return list(self.cleaned_data["partners"])
