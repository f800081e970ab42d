"""Card nights, as every member sees them."""

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.clubs import access, pages
from games.clubs.reports.card_night import NightReport
from games.web.identity import Request
from games.web.spreadsheet import csv_download

NIGHTS_A_PAGE = 20


def _report(request: Request, club_code: str, night_id: int) -> NightReport:
    me = access.member(request, club_code)
    return NightReport(get_object_or_404(me.club.nights, pk=night_id), me)


@require_safe
@never_cache
def every_night(request: Request, club_code: str) -> HttpResponse:
    me = access.member(request, club_code)
    nights = me.club.nights.order_by("-pk")
    page = Paginator(nights, NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    is_one_on = nights.filter(is_over=False).exists()
    return pages.render_for(request, me, "card_night/list.html", page=page, is_one_on=is_one_on)


@require_safe
@never_cache
def page(request: Request, club_code: str, night_id: int, name: str = "night") -> HttpResponse:
    """The page for a phone or, by another name, the big screen."""
    report = _report(request, club_code, night_id)
    whole, part = f"card_night/{name}.html", f"card_night/_{name}.html"
    return pages.render_live(request, report.reader, whole, part, report=report, night=report.night)


@require_safe
@never_cache
def printable(request: Request, club_code: str, night_id: int) -> HttpResponse:
    report = _report(request, club_code, night_id)
    context = {"report": report, "night": report.night}
    return pages.render_for(request, report.reader, "card_night/print.html", **context)


@require_safe
@never_cache
def download(request: Request, club_code: str, night_id: int) -> HttpResponse:
    report = _report(request, club_code, night_id)
    return csv_download(f"pinochle-card-night-{report.night.day}.csv", report.csv_rows())
