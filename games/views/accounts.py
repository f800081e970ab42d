"""Names and accounts. An account only carries a player's games to another device."""

from typing import Any

from django.conf import settings
from django.contrib import admin, auth, messages
from django.contrib.auth import views as auth_views
from django.db import IntegrityError
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.views.decorators.cache import never_cache
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST, require_safe

from games.services import limits, players
from games.services.errors import Refused
from games.views import identity, links, preferences
from games.views.account_forms import NAME_TAKEN, EmailForm, SignInForm, SignUpForm
from games.views.identity import GUEST_COOKIE, Request, get_or_post

BACKEND = "django.contrib.auth.backends.ModelBackend"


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
    typed = request.POST.get("name", "")
    if player := identity.current_player(request):
        try:
            players.rename(player=player, name=typed)
        except Refused as error:
            return _account_page(request, 400, name=typed, name_error=error)
        messages.success(request, "Your name is changed.")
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
        identity.spend(request, limits.ACCOUNTS)
    if form.is_valid():
        try:
            user = players.sign_up(guest=player, **{"email": ""} | form.cleaned_data)
        except IntegrityError:  # someone took the name this very moment
            form.add_error("name", NAME_TAKEN)
        else:
            auth.login(request, user, BACKEND)
            return _welcome(request, "Your account is ready, and holds everything you have played.")
    context = {"form": form, "can_reset": settings.MAIL_IS_SET_UP}
    return render(request, "accounts/sign_up.html", context, status=400 if posted else 200)


@get_or_post
@never_cache
@sensitive_post_parameters()
def sign_in(request: Request) -> HttpResponse:
    posted = request.method == "POST"
    form = SignInForm(request, request.POST if posted else None)
    if posted:
        identity.spend(request, limits.SIGN_INS)
    if form.is_valid():
        guest = identity.current_guest(request)
        players.carry_over(user=form.get_user(), guest=guest)
        auth.login(request, form.get_user())
        added = " What you played here as a guest is in your account now." if guest else ""
        return _welcome(request, f"Welcome back.{added}")
    context = {"form": form, "can_reset": settings.MAIL_IS_SET_UP}
    return render(request, "accounts/sign_in.html", context, status=400 if posted else 200)


def admin_sign_in(request: Request) -> HttpResponse:
    """The admin's own form checks passwords too, so it counts toward the same limit."""
    if request.method == "POST":
        identity.spend(request, limits.SIGN_INS)
    return admin.site.login(request)


def _welcome(request: Request, message: str) -> HttpResponse:
    messages.success(request, message)
    response = links.go_back(request, "history")
    response.delete_cookie(GUEST_COOKIE)
    preferences.Preferences.on_signing_in(request).keep(request, response)
    return response


@require_POST
def sign_out(request: Request) -> HttpResponse:
    player = identity.current_player(request)
    # A guest's cookie is the only key to their games, so a stale button must not throw it away.
    return _leave(request) if player and player.user_id else redirect("home")


@get_or_post
@never_cache
def delete(request: Request) -> HttpResponse:
    if not (player := identity.current_player(request)):
        return redirect("account")
    if request.method == "POST" and request.POST.get("sure") == "yes":
        players.forget(player=player)
        return _leave(request)
    return render(request, "accounts/delete.html", {"player": player})


def _leave(request: Request) -> HttpResponse:
    auth.logout(request)
    response = redirect("home")
    for cookie in (GUEST_COOKIE, preferences.COOKIE):
        response.delete_cookie(cookie)
    return response


change_password = auth_views.PasswordChangeView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("password-changed")
)


class Reset(auth_views.PasswordResetView):
    template_name = "accounts/reset.html"
    email_template_name = "accounts/reset_mail.txt"
    subject_template_name = "accounts/reset_subject.txt"
    success_url = reverse_lazy("reset-sent")

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if not settings.MAIL_IS_SET_UP:
            raise Http404
        if request.method == "POST":
            identity.spend(request, limits.RESETS)
        return super().dispatch(request, *args, **kwargs)


new_password = auth_views.PasswordResetConfirmView.as_view(
    template_name="accounts/password.html", success_url=reverse_lazy("password-changed")
)
