"""Names and accounts. An account only carries a player's games to another device."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import admin, auth, messages
from django.contrib.auth import views as auth_views
from django.contrib.auth.models import User
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.template.defaultfilters import pluralize
from django.urls import reverse, reverse_lazy
from django.views import csrf
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from games.services import account_merge, players, rate_limits
from games.templatetags.cards import signed
from games.web import identity, links, preferences, view_helpers
from games.web.forms import player_name
from games.web.forms.accounts import NAME_TAKEN, EmailForm, SignInForm, SignUpForm
from games.web.identity import GUEST_COOKIE, Request
from games.web.view_helpers import get_or_post

BACKEND = "django.contrib.auth.backends.ModelBackend"
READY = "Your account is ready, and holds everything you have played."
DAYS_EXPLAINED = 3


@require_safe
@never_cache
def account(request: Request) -> HttpResponse:
    return _account_page(request)


def _account_page(request: Request, status: int = 200, **changes: Any) -> HttpResponse:
    player = identity.current_player(request)
    context: dict[str, Any] = {"player": player, "name": player and player.name}
    if player and player.user and settings.MAIL_IS_SET_UP:
        context["form"] = EmailForm(initial={"email": player.user.email})
    return render(request, "accounts/account.html", context | changes, status=status)


@require_POST
def rename(request: Request) -> HttpResponse:
    if error := player_name.rename(request):
        return _account_page(request, 400, name=request.POST.get("name", ""), name_error=error)
    return links.go_back(request, "account")


@require_POST
def change_email(request: Request) -> HttpResponse:
    player, form = identity.current_player(request), EmailForm(request.POST)
    if player and player.user:
        if not form.is_valid():
            return _account_page(request, 400, form=form)
        players.change_email(user=player.user, email=form.cleaned_data["email"])
        messages.success(request, "Your e-mail address is saved.")
    return redirect("account")


@get_or_post
@never_cache
@sensitive_post_parameters()
def sign_up(request: Request) -> HttpResponse:
    player = identity.current_player(request)
    if player and player.user_id:
        return redirect("account")
    posted = request.method == "POST"
    form = SignUpForm(request.POST if posted else None, initial={"name": player and player.name})
    if not settings.MAIL_IS_SET_UP:
        del form.fields["email"]
    if posted:
        view_helpers.count_use(request, rate_limits.ACCOUNTS)
    if form.is_valid():
        try:
            user = players.sign_up(guest=player, **{"email": ""} | form.cleaned_data)
        except IntegrityError:  # the name was taken this very moment
            form.add_error("name", forms.ValidationError(NAME_TAKEN, "taken"))
        else:
            auth.login(request, user, BACKEND)
            return _welcome(request, READY)
    # A second tap finds the name taken by the first, whose reply the browser has dropped.
    if form.has_error("name", "taken") and _sign_in_with(request, "name", "password"):
        return _welcome(request, READY)
    context = {"form": form, "can_reset": settings.MAIL_IS_SET_UP}
    return render(request, "accounts/sign_up.html", context, status=400 if posted else 200)


@get_or_post
@never_cache
@sensitive_post_parameters()
def sign_in(request: Request) -> HttpResponse:
    posted = request.method == "POST"
    form = SignInForm(request, request.POST if posted else None)
    if posted:
        view_helpers.count_use(request, rate_limits.SIGN_INS)
    if form.is_valid():
        added = " What you played here as a guest is in your account now."
        was_guest = identity.current_guest(request)
        _sign_in(request, form.get_user())
        return _welcome(request, f"Welcome back.{added if was_guest else ''}")
    context = {"form": form, "can_reset": settings.MAIL_IS_SET_UP}
    return render(request, "accounts/sign_in.html", context, status=400 if posted else 200)


def _sign_in(request: Request, user: User) -> None:
    double_tries = account_merge.merge_guest(user=user, guest=identity.current_guest(request))
    auth.login(request, user)
    for day, score in double_tries[:DAYS_EXPLAINED]:
        outcome = (
            "Neither try is finished. Whichever you finish first is the one that counts."
            if score is None
            else f"The try finished first counts, with {signed(score)}. The other is now practice."
        )
        what = f"the Daily Deal of {day.day} {day:%B}" if day else "a duplicate board"
        messages.info(request, f"You began {what} twice. {outcome}")
    if earlier := len(double_tries[DAYS_EXPLAINED:]):
        messages.info(request, f"The same goes for {earlier} earlier deal{pluralize(earlier)}.")


def _sign_in_with(request: Request, name_field: str, password_field: str) -> bool:
    """Sign in by two fields of another form, under the same limits as the sign-in form."""
    view_helpers.count_use(request, rate_limits.SIGN_INS)
    typed = {"username": request.POST.get(name_field), "password": request.POST.get(password_field)}
    form = SignInForm(request, typed)
    if form.is_valid():
        _sign_in(request, form.get_user())
    return form.is_valid()


def csrf_failure(request: Request, reason: str = "") -> HttpResponse:
    """Signing in changes the CSRF token, so a second tap may come with the old one."""
    if request.user.is_authenticated and request.path in (reverse("sign-in"), reverse("sign-up")):
        return redirect("history")
    return csrf.csrf_failure(request, reason)


def admin_sign_in(request: Request) -> HttpResponse:
    """The admin's own form checks passwords too, so it counts toward the same limit."""
    if request.method == "POST":
        view_helpers.count_use(request, rate_limits.SIGN_INS)
    return admin.site.login(request)


def _welcome(request: Request, message: str) -> HttpResponse:
    messages.success(request, message)
    # A table shows no messages, so news of a Daily Deal is told on the list of games.
    has_news = len(messages.get_messages(request)) > 1
    response = redirect("history") if has_news else links.go_back(request, "history")
    response.delete_cookie(GUEST_COOKIE)
    preferences.Preferences.on_signing_in(request).save(request, response)
    return response


@require_POST
def sign_out(request: Request) -> HttpResponse:
    # A guest's cookie is the only key to their games, so a stale button must not throw it away.
    if (player := identity.current_player(request)) and not player.user_id:
        return redirect("home")
    return _leave(request, "You are signed out. Your games are safe in your account.")


@get_or_post
@never_cache
def delete(request: Request) -> HttpResponse:
    player = identity.current_player(request)
    if request.POST.get("sure") == "yes":
        if player:  # or else this is a second tap
            players.delete_player(player=player)
        return _leave(request, "Your name, games and scores are deleted.")
    if not player:
        return redirect("account")
    return render(request, "accounts/delete.html", {"player": player})


def _leave(request: Request, message: str) -> HttpResponse:
    auth.logout(request)
    messages.success(request, message)
    response = redirect("home")
    response.delete_cookie(preferences.COOKIE)
    if not identity.current_guest(request):  # the admin's own sign-in merges no guest's games
        response.delete_cookie(GUEST_COOKIE)
    return response


_change_password = auth_views.PasswordChangeView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("password-changed")
)


@sensitive_post_parameters()
def change_password(request: Request) -> HttpResponseBase:
    # A first tap ends the session that the second comes with, but the new password is in the form.
    is_second_tap = "username" in request.POST and not request.user.is_authenticated
    if is_second_tap and _sign_in_with(request, "username", "new_password1"):
        return redirect("password-changed")
    return _change_password(request)


class Reset(auth_views.PasswordResetView):
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_mail.txt"
    subject_template_name = "accounts/reset_subject.txt"
    success_url = reverse_lazy("reset-sent")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.MAIL_IS_SET_UP:
            raise Http404
        if request.method == "POST":
            view_helpers.count_use(request, rate_limits.RESETS)
        return super().dispatch(request, *args, **kwargs)


new_password = auth_views.PasswordResetConfirmView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("password-changed")
)
