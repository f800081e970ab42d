"""Duplicate events: the site's own each week, and a club's. Looking deals nothing."""

from datetime import timedelta
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games import daily_clock
from games.clubs import access, pages
from games.clubs.forms import EventForm
from games.clubs.models import Event
from games.clubs.reports import duplicate
from games.clubs.services import events
from games.presenters.descriptions import GAMES
from games.presenters.rulebook import Rulebook
from games.services import rate_limits
from games.web import identity, view_helpers
from games.web.forms import player_name
from games.web.forms.fields import first_error
from games.web.identity import Request
from games.web.view_helpers import get_or_post

LINES_A_PAGE = 25
EVENTS_A_PAGE = 20


def _chosen(request: Request, event_code: str) -> tuple[Event, dict[str, Any]]:
    """Return the event, this week's by default, and what the top of its pages needs."""
    event = get_object_or_404(Event, code=event_code) if event_code else events.this_week()
    me = access.member_for(request, event)
    return event, {"event": event, "me": me, "book": Rulebook(event.rules)}


@get_or_post
@never_cache
def event_page(request: Request, event_code: str = "") -> HttpResponse:
    event, context = _chosen(request, event_code)
    if request.method == "POST":
        view_helpers.count_use(request, rate_limits.GAMES)
        player, event = identity.player_or_new_guest(request), events.stored(event)
        game = events.play(event=event, player=player)
        return redirect(game) if game else redirect("event-standings", event.code)
    reader, scores = identity.current_player(request), duplicate.scores_of(event)
    context |= {
        "next": events.next_board(event, reader),
        "line": scores.line_of(reader),
        "players": len(scores.standings),
        "boards": duplicate.own_boards(event, scores, reader),
    }
    return render(request, "duplicate/event.html", context)


@get_or_post
@never_cache
def standings(request: Request, event_code: str = "") -> HttpResponse:
    """Its form changes the name that a player has in the site's own events."""
    event, context = _chosen(request, event_code)
    name_error = ""
    if request.method == "POST" and not (name_error := player_name.rename(request)):
        return redirect(request.get_full_path())
    player, scores = identity.current_player(request), duplicate.scores_of(event)
    page = Paginator(scores.standings, LINES_A_PAGE).get_page(request.GET.get("page"))
    lines, own = list(page), scores.line_of(player)
    if own and own not in lines:
        lines = sorted([*lines, own], key=lambda line: line.rank)
    names = duplicate.names_of(event, (line.who for line in lines))
    context |= {"page": page, "lines": [(line, names[line.who]) for line in lines], "own": own}
    context |= {"player": player, "name_error": name_error}
    context["name"] = request.POST.get("name", player and player.name)
    return render(request, "duplicate/standings.html", context, status=400 if name_error else 200)


@require_safe
@never_cache
def archive(request: Request) -> HttpResponse:
    past = Event.objects.filter(club=None, last_day__lt=daily_clock.today()).order_by("-last_day")
    page = Paginator(past, EVENTS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "duplicate/archive.html", {"page": page})


@get_or_post
@never_cache
def of_a_club(request: Request, club_code: str) -> HttpResponse:
    is_posted, error = request.method == "POST", ""
    me = (access.organiser if is_posted else access.member)(request, club_code)
    club, form = me.club, EventForm(request.POST)
    if is_posted and not (error := first_error(form)):
        view_helpers.count_use(request, rate_limits.CLUBS)
        with pages.refusal_as_message(request):
            event = events.start(
                club=club,
                rules=form.rules_for(club),
                boards=form.cleaned_data["boards"],
                last_day=form.cleaned_data["last_day"],
                form_key=view_helpers.form_key(request),
            )
            return redirect(event)
    usual = {"boards": events.WEEKLY_BOARDS, "rules": ""}
    usual["last_day"] = (daily_clock.today() + timedelta(days=7)).isoformat()
    listed = Paginator(club.events.order_by("-last_day", "-pk"), EVENTS_A_PAGE)
    context = {"page": listed.get_page(request.GET.get("page")), "games": GAMES, "error": error}
    context["typed"] = request.POST if is_posted else usual
    return pages.render_for(request, me, "duplicate/of_a_club.html", **context)
