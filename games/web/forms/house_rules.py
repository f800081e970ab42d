"""The form for one game's house rules. Its fields are named as in "passing.target"."""

from collections.abc import Mapping
from typing import Any

from django import forms

from games.engine import meld_table
from games.engine.errors import Malformed
from games.engine.options import MELD, options_for, options_of, rules_for
from games.engine.rules import Rules
from games.presenters import descriptions
from games.presenters.house_rules import OWN, field_texts, meld_fields, own_field


class HouseRulesForm(forms.Form):
    """A field that is left out stays as it was. Once it is cleaned, `rules` has the result."""

    def __init__(self, data: Mapping[str, Any], current: Rules) -> None:
        super().__init__(data, prefix=current.preset, initial=field_texts(current))
        self.rules = current
        for name in (*self.initial, MELD):
            self.fields[name] = forms.CharField(required=False)

    def add_prefix(self, field_name: str) -> str:
        return f"{self.prefix}.{field_name}"

    @property
    def texts(self) -> dict[str, str]:
        """What each field now holds, to be drawn again."""
        sent = {n: text for n, text in self.cleaned_data.items() if self.add_prefix(n) in self.data}
        texts = {**self.initial, **sent}
        for name, option in options_for(self.rules.preset).items():
            texts[name] = texts[name] or self.initial[name]
            # Without script, typing a number does not tick the choice beside it.
            if option.own and texts[own_field(name)] not in ("", self.initial[own_field(name)]):
                texts[name] = OWN
        return texts

    def clean(self) -> None:
        preset = self.rules.preset
        try:
            options = self._options()
            own_meld = self._own_meld(rules_for(preset, options))
            self.rules = rules_for(preset, options | ({MELD: own_meld} if own_meld else {}))
        except Malformed as error:
            raise forms.ValidationError(f"{descriptions.GAMES[preset].title}: {error}") from error

    def _options(self) -> dict[str, Any]:
        texts, offered = self.texts, options_for(self.rules.preset)
        chosen = {n: texts[own_field(n) if texts[n] == OWN else n] for n in offered}
        if "target" in offered:
            if self.cleaned_data.get("match_hands") and not self.cleaned_data.get("target"):
                chosen["target"] = "0"
            if chosen["target"] != "0":  # the page sends both, whichever is meant
                del chosen["match_hands"]
        return {name: offered[name].value_of(text) for name, text in chosen.items()}

    def _own_meld(self, usual: Rules) -> dict[str, Any]:
        """A row that nobody has typed in goes on following the options, such as the double run."""
        texts = self.texts
        if texts.get(MELD):
            return meld_table.from_text(texts[MELD])
        own, rows = options_of(self.rules).get(MELD, {}), {}
        for row, values in meld_table.rows_of(usual).items():
            cells = meld_fields(row, usual)
            if row in own or any(texts[cell] != self.initial[cell] for cell in cells):
                rows[row] = [
                    meld_table.as_value(texts[cell]) if texts[cell] else value
                    for cell, value in zip(cells, values, strict=True)
                ]
        return rows
