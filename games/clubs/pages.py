"""What the club's views share in rendering."""

import hashlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import render
from django.template.loader import render_to_string

from games.clubs.models import Member
from games.services import names
from games.services.errors import Refused
from games.web.identity import Request


def render_for(request: Request, me: Member, template: str, **context: Any) -> HttpResponse:
    status = 400 if context.get("error") else 200
    return render(request, template, {"me": me, "club": me.club, **context}, status=status)


def render_live(
    request: Request, me: Member, template: str, part: str, **context: Any
) -> HttpResponse:
    """Render a page with a part that keeps itself up to date; for htmx, only a changed part.

    The part is compared by its hash, so it holds no CSRF token: its buttons name a form outside.
    """
    drawn = render_to_string(part, {"me": me, "club": me.club, **context})
    context |= {"part": drawn, "seen": hashlib.sha256(drawn.encode()).hexdigest()[:16]}
    if request.htmx and request.GET.get("seen") == context["seen"]:
        return HttpResponse(status=204)
    return render_for(request, me, "clubs/_live.html" if request.htmx else template, **context)


def by_name(members: Iterable[Member]) -> list[Member]:
    return sorted(members, key=lambda member: names.folded(member.name))


@contextmanager
def refusal_as_message(request: Request) -> Iterator[None]:
    """For a button that leads back to its page, which then says why nothing happened."""
    try:
        yield
    except Refused as refusal:
        messages.error(request, str(refusal))
