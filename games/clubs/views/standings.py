"""A club's standings and results, and what organisers do about them."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.clubs import access, pages
from games.clubs.reports import results as reports
from games.clubs.reports import table_rows
from games.clubs.scoring.ratings import SETTLED_AFTER
from games.clubs.services import results
from games.web import links
from games.web.identity import Request

RESULTS_A_PAGE = 20


@require_safe
@never_cache
def standings(request: Request, club_code: str) -> HttpResponse:
    me, by_rating = access.member(request, club_code), request.GET.get("by") == "rating"
    season = reports.chosen_season(me.club, request.GET.get("season", ""))
    context = {
        "season": season,
        "seasons": me.club.seasons.order_by("-number"),
        "by_rating": by_rating,
        "lines": reports.standings(season, by_rating),
        "partnerships": reports.best_partnerships(season, me.club.names),
        "settled_after": SETTLED_AFTER,
    }
    return pages.render_for(request, me, "clubs/standings.html", **context)


@require_safe
@never_cache
def every_result(request: Request, club_code: str) -> HttpResponse:
    me = access.member(request, club_code)
    page = Paginator(table_rows.finished(me.club), RESULTS_A_PAGE).get_page(request.GET.get("page"))
    rows = table_rows.rows(page, me)
    return pages.render_for(request, me, "clubs/results.html", page=page, rows=rows)


@require_POST
def strike(request: Request, club_code: str, table_id: int, is_struck: bool) -> HttpResponse:
    club = access.organiser(request, club_code).club
    table = get_object_or_404(club.tables, pk=table_id)
    with pages.refusal_as_message(request):
        results.set_struck(table=table, is_struck=is_struck)
        messages.success(
            request, f"That game {'no longer counts' if is_struck else 'counts again'}."
        )
    return links.go_back(request, reverse("club-results", args=[club.code]))


@require_POST
def close_season(request: Request, club_code: str, number: int) -> HttpResponse:
    club = access.organiser(request, club_code).club
    season = get_object_or_404(club.seasons, number=number)
    with pages.refusal_as_message(request):
        results.close_season(season=season)
        messages.success(request, f"{season} is closed, and the next has begun.")
    return redirect(f"{reverse('club-standings', args=[club.code])}?season={number}")
