"""The forms for settings and for a new game."""

from typing import Any

from django import forms
from django.http import QueryDict

from games.engine.errors import Malformed
from games.web.forms.fields import NameField, SettingField
from games.web.preferences import CHOICES, Preferences


class SettingsForm(forms.Form):
    """Every field is optional. Once it is cleaned, `preferences` has the changes made."""

    def __init__(self, data: QueryDict | dict[str, Any], current: Preferences) -> None:
        # An option with no game's name before it, such as "target", is for the game chosen.
        game = str(data.get("rules") or current.rules).strip().lower()
        sent = {name: data[name] for name in data}
        super().__init__(sent | {f"{game}.{name}": value for name, value in sent.items() if value})
        self.preferences = current
        for name, choices in CHOICES.items():
            self.fields[name] = SettingField(name.split(".")[-1], choices)

    def clean(self) -> None:
        chosen = {name: value for name in CHOICES if (value := self.cleaned_data.get(name))}
        self.preferences = self.preferences.updated(chosen)
        try:
            self.preferences.check()
        except Malformed as error:
            raise forms.ValidationError(str(error)) from error


class NewGameForm(SettingsForm):
    name = NameField(required=False)
    friends = forms.Field(required=False)

    def clean_friends(self) -> bool:
        """Not a BooleanField, which would take a program's "off" for on."""
        return (self.cleaned_data["friends"] or "").lower() in ("on", "true", "1", "yes")
