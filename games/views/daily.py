"""The Daily Deal's pages. Looking makes nothing: a day's deal is made when someone plays it."""

from contextlib import suppress
from datetime import date

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import daily_clock
from games.models import SharedDeal
from games.reports.daily import Day
from games.reports.leaderboard import Leaderboard
from games.services import rate_limits, shared_deals
from games.web import identity, links, view_helpers
from games.web.forms import player_name
from games.web.identity import Request
from games.web.view_helpers import get_or_post

DAYS_A_PAGE = 30


@get_or_post
@never_cache
def day(request: Request, when: str = "") -> HttpResponse:
    chosen = _chosen_day(request, when)
    if isinstance(chosen, HttpResponse):
        return chosen
    if request.method == "POST":
        view_helpers.count_use(request, rate_limits.GAMES)
        deal = shared_deals.daily_deal(chosen)
        return redirect(
            shared_deals.start_or_resume(player=identity.player_or_new_guest(request), deal=deal)
        )
    player = identity.current_player(request)
    yesterday = Day(daily_clock.today() - daily_clock.ONE_DAY, player)
    context = {
        "day": Day(chosen, player),
        "left_over": yesterday if chosen != yesterday.day and yesterday.under_way else None,
        "player": player,
        "address": links.for_others(request, "daily"),
    }
    return render(request, "daily/day.html", context)


@get_or_post
@never_cache
def leaderboard(request: Request) -> HttpResponse:
    chosen = _chosen_day(request, request.GET.get("date", ""))
    if isinstance(chosen, HttpResponse):
        return chosen
    name_error = ""
    if request.method == "POST" and not (name_error := player_name.rename(request)):
        return redirect(request.get_full_path())
    player = identity.current_player(request)
    board = Leaderboard(chosen, signed_in_only=request.GET.get("only") == "signed-in")
    page = Paginator(range(board.pages), 1).get_page(request.GET.get("page"))
    report = Day(chosen, player)
    rows = board.rows(page.number, report.result)
    context = {"day": report, "board": board, "rows": rows, "page": page, "player": player}
    context |= {"name": request.POST.get("name", player and player.name), "name_error": name_error}
    return render(request, "daily/leaderboard.html", context, status=400 if name_error else 200)


@require_safe
@never_cache
def archive(request: Request) -> HttpResponse:
    past = SharedDeal.objects.filter(day__lt=daily_clock.today()).order_by("-day")
    page = Paginator(past.values_list("day", flat=True), DAYS_A_PAGE).get_page(
        request.GET.get("page")
    )
    player = identity.current_player(request)
    listed = list(page)
    results = player.counted_results.filter(deal__day__in=listed) if player else None
    scores = dict(results.values_list("deal__day", "score")) if results is not None else {}
    context = {"page": page, "days": [(each, scores.get(each)) for each in listed]}
    return render(request, "daily/archive.html", context)


def _chosen_day(request: Request, typed: str) -> date | HttpResponse:
    """Return today or a day that had a deal, or else a page that says what is wrong."""
    today, chosen = daily_clock.today(), None
    with suppress(ValueError):
        chosen = date.fromisoformat(typed.strip()) if typed.strip() else today
    if chosen and (
        chosen == today or SharedDeal.objects.filter(day=chosen, day__lt=today).exists()
    ):
        return chosen
    context = {"chosen": chosen, "today": today}
    return render(request, "daily/no_deal.html", context, status=404)
