"""The forms for settings, for a new game and for named rules."""

from dataclasses import replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.datastructures import MultiValueDict

from games.engine.options import options_for
from games.engine.rules import PRESETS
from games.models import RuleSet
from games.models.game import is_code
from games.models.rule_set import TITLE_LENGTH
from games.presenters.house_rules import GameOptions, field_texts, game_options
from games.web.forms.fields import NameField, SettingField, first_error
from games.web.forms.house_rules import HouseRulesForm
from games.web.preferences import CHOICES, Preferences


class SettingsForm(forms.Form):
    """Every field is optional. Once it is cleaned, `preferences` has the changes made."""

    def __init__(self, data: QueryDict | dict[str, Any], current: Preferences) -> None:
        sent: MultiValueDict[str, Any] = MultiValueDict()
        sent.update(data)
        game = str(sent.get("rules") or current.rules).strip().lower()
        self.named_rules = None if game in PRESETS else RuleSet.find(game)
        # An option with no game's name before it, such as "target", is for the game chosen.
        sent.update({f"{game}.{name}": value for name, value in sent.items() if value})
        self.is_deleted = not self.named_rules and is_code(game)
        if self.named_rules or self.is_deleted:
            sent["rules"] = self.named_rules.rules.preset if self.named_rules else ""
        super().__init__(sent)
        self.preferences = current
        for name, choices in CHOICES.items():
            self.fields[name] = SettingField(name, choices)
        self.house_forms = {
            preset: HouseRulesForm(sent, current.rules_of(preset))
            for preset in PRESETS
            if any(name.startswith(f"{preset}.") for name in sent)
        }

    def clean(self) -> None:
        if self.is_deleted:
            self.add_error(None, "Those rules have been deleted. Choose another game.")
        if self.named_rules and any(name in self.data for name in options_for(self.data["rules"])):
            self.add_error(None, "Named rules are played as they are, with no other options.")
        chosen = {name: value for name in CHOICES if (value := self.cleaned_data.get(name))}
        if "rules" in chosen:
            chosen["rule_set_code"] = self.named_rules.code if self.named_rules else ""
        self.preferences = replace(self.preferences, **chosen)
        for form in self.house_forms.values():
            if form.is_valid():
                self.preferences = self.preferences.with_house_rules(form.rules)
            else:
                self.add_error(None, first_error(form))

    def game_options(self) -> list[GameOptions]:
        """Each game's part of the page, with whatever was typed in it."""
        return [
            game_options(preset, form.texts, first_error(form))
            if (form := self.house_forms.get(preset)) and form.errors
            else game_options(preset, field_texts(self.preferences.rules_of(preset)))
            for preset in PRESETS
        ]


class NewGameForm(SettingsForm):
    name = NameField(required=False)
    friends = forms.Field(required=False)

    def clean_friends(self) -> bool:
        """Not a BooleanField, which would take a program's "off" for on."""
        return (self.cleaned_data["friends"] or "").lower() in ("on", "true", "1", "yes")


class RuleSetForm(SettingsForm):
    title = NameField(longest=TITLE_LENGTH)
