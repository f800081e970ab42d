"""Your games, your statistics and your data."""

from django.core.paginator import Paginator
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.presenters.game_row import GameRow
from games.reports import export, luck
from games.reports.game_list import seats_of, unfinished
from games.reports.statistics import lines
from games.services import rate_limits
from games.web import identity, links, view_helpers
from games.web.identity import Request

GAMES_A_PAGE = 20


@require_safe
@never_cache
def games(request: Request) -> HttpResponse:
    seats = seats_of(identity.current_player(request))
    if unfinished_only := "unfinished" in request.GET:
        seats = unfinished(seats)
    page = Paginator(seats, GAMES_A_PAGE).get_page(request.GET.get("page"))
    game_rows = [GameRow.of(seat) for seat in page]
    context = {"page": page, "game_rows": game_rows, "unfinished_only": unfinished_only}
    return render(request, "history/games.html", context)


@require_safe
@never_cache
def statistics(request: Request) -> HttpResponse:
    player = identity.current_player(request)
    context = (
        {"player": player, "lines": lines(player), "luck": luck.luck(player)} if player else {}
    )
    return render(request, "history/statistics.html", context)


@require_safe
@never_cache
def download(request: Request) -> HttpResponseBase:
    if not (player := identity.current_player(request)):
        return redirect("account")
    view_helpers.count_use(request, rate_limits.DOWNLOADS)
    return StreamingHttpResponse(
        export.everything(player),
        content_type="application/json",
        headers=links.as_download("pinochle-my-data.json"),
    )
