"""Fields for figures and names, most of which are sent once for each side."""

from typing import Any

from django import forms

from games.engine.errors import quoted
from games.engine.typed_numbers import whole_number
from games.services import names
from games.web.forms.fields import NameField

SIDE_NAME_LENGTH = 40


class FigureField(forms.Field):
    """A whole number as the table says it, or None if the box is blank."""

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> int | None:
        if not (typed := (value or "").strip()):
            return None
        if (number := whole_number(typed)) is None:
            raise forms.ValidationError(f"{quoted(typed)} is not a whole number from 0 up.")
        return number


class FiguresField(forms.Field):
    widget = forms.MultipleHiddenInput

    def __init__(self, sides: int) -> None:
        super().__init__(required=False)
        self.sides = sides

    def to_python(self, value: Any) -> list[int | None]:
        typed = value or []
        if len(typed) > self.sides:
            raise forms.ValidationError(f"There are {self.sides} sides, not {len(typed)}.")
        return [*map(FigureField().clean, typed), *[None] * (self.sides - len(typed))]


class SideField(forms.TypedChoiceField):
    def __init__(self, sides: int) -> None:
        super().__init__(
            choices=[(side, side) for side in range(sides)],
            coerce=int,
            empty_value=None,
            required=False,
            error_messages={"invalid_choice": "There is no such side."},
        )


class SideNamesField(forms.Field):
    """The names that were typed, without the blank boxes."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def to_python(self, value: Any) -> list[str]:
        one = NameField(longest=SIDE_NAME_LENGTH, required=False)
        sides = [name for name in map(one.clean, value or []) if name]
        if len(set(map(names.folded, sides))) < len(sides):
            raise forms.ValidationError("Two sides have the same name. Tell them apart.")
        return sides
