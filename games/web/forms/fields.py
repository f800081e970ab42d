"""Fields that several forms share."""

from typing import Any

from django import forms

from games.engine.errors import quoted
from games.models.player import NAME_LENGTH
from games.services import names
from games.services.errors import Refused


class NameField(forms.CharField):
    def __init__(self, *, longest: int = NAME_LENGTH, what: str = "name", **options: Any) -> None:
        super().__init__(**options)
        self.longest, self.what = longest, what

    def to_python(self, value: Any) -> str:
        if not self.required and not (value or "").strip():
            return ""
        try:
            return names.clean_name(value or "", self.longest, self.what)
        except Refused as error:
            raise forms.ValidationError(str(error)) from error


class SettingField(forms.CharField):
    """One of a few words, in any case. Left out, it is "", and the setting stays as it was."""

    def __init__(self, label: str, choices: tuple[str, ...]) -> None:
        super().__init__(label=label, required=False)
        self.offered = choices

    def clean(self, value: Any) -> str:
        chosen = (value or "").strip().lower()
        if chosen and chosen not in self.offered:
            offered = ", ".join(self.offered)
            raise forms.ValidationError(
                f"{quoted(chosen)} is not a choice for {self.label}: there is {offered}."
            )
        return chosen


def first_error(form: forms.Form) -> str:
    """For the pages that show one error, at the top."""
    return next((str(errors[0]) for errors in form.errors.values()), "")
