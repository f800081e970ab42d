"""What anyone who has a pad's link may see."""

from django.http import HttpResponse
from django.shortcuts import render
from django.utils import timezone
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect

from games.pad import access, pages
from games.pad.models import Pad
from games.pad.presenters.csv_rows import csv_rows
from games.web import identity
from games.web.identity import Request
from games.web.spreadsheet import csv_download

ROWS_IN_FULL = 16  # as many as fit on one sheet of paper with all their figures


@require_safe
@never_cache
def page(request: Request, pad_code: str) -> HttpResponse:
    pad, player = access.find_pad(request, pad_code), identity.current_player(request)
    if is_keeper := bool(player and player.pads.filter(pk=pad.pk).exists()):
        identity.renew_cookie(request)
    return pages.render_pad(request, pad, is_keeper=is_keeper)


@require_safe
@never_cache
def poll(request: Request, pad_code: str) -> HttpResponse:
    """Answer 204, from one query, if the browser's `version` is still the pad's."""
    versions = Pad.objects.filter(code=pad_code).values_list("version", flat=True)
    if request.GET.get("version") in [str(version) for version in versions]:
        return HttpResponse(status=204)
    pad = access.find_pad(request, pad_code)
    if pad.rematch and "latest" in request.GET:  # a tablet in the middle follows the table
        return HttpResponseClientRedirect(pad.rematch.get_absolute_url())
    return render(request, "pad/update.html", pages.board_context(request, pad))


@require_safe
@never_cache
def printable(request: Request, pad_code: str) -> HttpResponse:
    context = pages.board_context(request, access.find_pad(request, pad_code))
    rows = context["rows"]
    half = (len(rows) + 1) // 2
    parts = [rows] if len(rows) <= ROWS_IN_FULL else [rows[:half], rows[half:]]
    return render(request, "pad/print.html", context | {"parts": parts})


@require_safe
@never_cache
def download(request: Request, pad_code: str) -> HttpResponse:
    pad = access.find_pad(request, pad_code)
    return csv_download(f"pinochle-score-{timezone.localdate(pad.created_at)}.csv", csv_rows(pad))
