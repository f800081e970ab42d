"""Requests that can't be served just now get a plain page, never a crash."""

import logging
from collections.abc import Callable

from django.conf import settings
from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string

from games.services.errors import Refused, TooMany

log = logging.getLogger(__name__)


def problem(
    request: HttpRequest, status: int, heading: str, explanation: str, wait: int = 0
) -> HttpResponse:
    """No context processor runs here, since the database may be what is wrong."""
    context = {"heading": heading, "explanation": explanation, "may_retry": bool(wait)}
    in_a_sheet = request.headers.get("HX-Target") == "sheet" and status < 500
    template = "sheets/_problem.html" if in_a_sheet else "problem.html"
    headers = {"Retry-After": str(wait)} if wait else {}
    return HttpResponse(render_to_string(template, context), status=status, headers=headers)


class Guard:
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
            return problem(request, 413, "That is too much to send", why)
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, TooMany):
            return problem(request, 429, "Just a moment", str(error), error.seconds)
        if isinstance(error, Refused):
            return problem(request, 409, "That can’t be done just now", str(error))
        if isinstance(error, OperationalError | InterfaceError):
            log.error("The database did not answer: %s", error)
            if not connection.in_atomic_block:
                connection.close()  # the next request connects afresh
            why = "The site could not reach its records just now. Nothing you have played is lost."
            return problem(request, 503, "Please try again", why, 2)
        return None
