"""Small things that many views need."""

import re

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.views.decorators.http import require_http_methods

from games.models import Game, Hand
from games.services import rate_limits
from games.web.identity import address

get_or_post = require_http_methods(["GET", "HEAD", "POST"])


def count_use(request: HttpRequest, limit: rate_limits.Limit) -> None:
    rate_limits.count_use(limit, address(request))


def form_key(request: HttpRequest) -> str:
    """The value that the `form_key` tag put in the form, or "" if it sent none."""
    key = request.POST.get("form_key", "")
    return key if re.fullmatch(r"[0-9a-f]{16}", key) else ""


def finished_hand(game: Game, number: int) -> Hand:
    """An unfinished hand holds secrets, so it has no page and no record."""
    return get_object_or_404(game.hands, number=number, finished_at__isnull=False)
