"""Turning refusals, limits and database outages into plain pages."""

import logging
from collections.abc import Callable
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.contrib import messages
from django.db import DatabaseError, InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect, reswap

from games.bots.search.warm_up import WarmingUp
from games.services.errors import Refused, TooMany
from games.web.identity import SignedOut

log = logging.getLogger(__name__)


def error_page(
    request: HttpRequest, status: int, heading: str, explanation: str, wait: int = 0
) -> HttpResponse:
    """No context processor runs here, since the database may be what is wrong."""
    context = {"heading": heading, "explanation": explanation, "may_retry": bool(wait)}
    in_a_sheet = request.headers.get("HX-Target") == "sheet" and status < 500
    template = "sheets/_error.html" if in_a_sheet else "error.html"
    headers = {"Retry-After": str(wait)} if wait else {}
    return HttpResponse(render_to_string(template, context), status=status, headers=headers)


def _warming_up(request: HttpRequest) -> HttpResponse:
    """Say that Sharp is not ready. Each of these replies has the browser ask again by itself."""
    if request.headers.get("HX-Target") == "sheet":
        return render(request, "sheets/_warming_up.html", status=202)
    if "HX-Request" in request.headers:
        return reswap(HttpResponse(status=202), "none")  # see reconnect.js
    fields = [(name, value) for name, values in request.POST.lists() for value in values]
    return render(request, "warming_up.html", {"fields": fields}, status=202)


def _sign_in_again(request: HttpRequest) -> HttpResponse:
    messages.info(request, "Your password was changed. Sign in with the new one to carry on.")
    sign_in = reverse("sign-in")
    if shown := request.headers.get("HX-Current-URL"):
        return HttpResponseClientRedirect(f"{sign_in}?{urlencode({'next': urlsplit(shown).path})}")
    back = request.get_full_path() if request.method == "GET" else reverse("home")
    return redirect(f"{sign_in}?{urlencode({'next': back})}")


class ErrorPagesMiddleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # Django reads no more of a body than this header admits to.
        length = request.META.get("CONTENT_LENGTH") or ""
        if length.isdecimal() and int(length[:18]) > settings.LARGEST_REQUEST:
            why = (
                f"The site takes up to {settings.LARGEST_REQUEST // 1024} KB at a time, "
                "and a hand record is never larger than 64 KB."
            )
            return error_page(request, 413, "That is too much to send", why)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, WarmingUp):
            return _warming_up(request)
        if isinstance(error, SignedOut):
            return _sign_in_again(request)
        if isinstance(error, TooMany):
            return error_page(request, 429, "Just a moment", str(error), error.seconds)
        if isinstance(error, Refused):
            return error_page(request, 409, "That can’t be done just now", str(error))
        # SQLite reports a damaged file as a plain DatabaseError. Its other subclasses are bugs.
        if isinstance(error, OperationalError | InterfaceError) or type(error) is DatabaseError:
            log.error("The database did not answer: %s", " ".join(str(error).split()))
            if not connection.in_atomic_block:
                connection.close()  # the next request connects afresh
            why = "The site could not reach its records just now. Nothing you have played is lost."
            return error_page(request, 503, "Please try again", why, 2)
        return None
