"""The forms for names and accounts."""

from django import forms
from django.contrib.auth import forms as auth
from django.contrib.auth import password_validation
from django.contrib.auth.models import User

from games.services import names
from games.web.forms.fields import NameField

NAME_TAKEN = "Someone already signs in with that name. Try adding a surname or a number."
LONGEST_PASSWORD = 200
_AS_TYPED = {"autocomplete": "username", "autocapitalize": "words", "spellcheck": "false"}


class EmailForm(forms.Form):
    email = forms.EmailField(
        label="E-mail (optional)",
        help_text="Used only to reset a forgotten password.",
        max_length=254,
        required=False,
        widget=forms.EmailInput({"autocomplete": "email"}),
    )


class SignUpForm(EmailForm):
    field_order = ["name", "password", "email"]
    name = NameField(
        help_text="You sign in with it, and leaderboards show it.",
        widget=forms.TextInput(_AS_TYPED),
    )
    password = forms.CharField(
        help_text="At least 8 characters. A few words in a row are easy to remember.",
        max_length=LONGEST_PASSWORD,
        strip=False,
        widget=forms.PasswordInput({"autocomplete": "new-password"}, render_value=True),
    )

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if len(names.folded(name)) > 150:  # some single letters spell out to whole phrases
            raise forms.ValidationError("That name is too long to sign in with.")
        if User.objects.filter(username__iexact=names.folded(name)).exists():
            raise forms.ValidationError(NAME_TAKEN, "taken")
        return name

    def clean_password(self) -> str:
        password: str = self.cleaned_data["password"]
        password_validation.validate_password(password)
        return password


class SignInForm(auth.AuthenticationForm):
    username = forms.CharField(label="Name", max_length=150, widget=forms.TextInput(_AS_TYPED))
    error_messages = {
        **auth.AuthenticationForm.error_messages,
        "invalid_login": "That name and password don’t go together. Check both and try again.",
    }

    def clean_username(self) -> str:
        """Capitals and stray spaces don't matter, though an admin user's name may have them."""
        name = names.folded(self.cleaned_data["username"])
        matches = User.objects.filter(username__iexact=name).values_list("username", flat=True)
        return name if User.objects.filter(username=name).exists() else matches.first() or name
