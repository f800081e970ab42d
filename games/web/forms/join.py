"""The form on a table's invitation link."""

from django import forms
from django.http import QueryDict

from games.web.forms.fields import NameField


class JoinForm(forms.Form):
    """It holds one of three requests: for a free `seat` or any, to `claim` one's own seat from
    another browser, or to `replace` a computer player."""

    name = NameField()

    def __init__(self, data: QueryDict, seats: int) -> None:
        super().__init__(data)
        self.fields["name"].required = not data.get("claim")
        for name in ("seat", "claim", "replace"):
            self.fields[name] = forms.TypedChoiceField(
                choices=[(number, number) for number in range(seats)],
                coerce=int,
                empty_value=None,
                required=False,
                error_messages={"invalid_choice": "There is no such seat."},
            )
