"""A player's clubs, starting one, and a club's own page."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games import daily_clock
from games.clubs import access, pages
from games.clubs.forms import ClubForm
from games.clubs.models import Table
from games.clubs.reports import table_rows
from games.clubs.services import clubs, member_recovery, members
from games.presenters.rulebook import Rulebook
from games.services import lobby, rate_limits
from games.web import identity, links, view_helpers
from games.web.forms.fields import first_error
from games.web.game_choices import game_choices
from games.web.identity import Request
from games.web.preferences import Preferences

RESULTS_SHOWN = 5


@require_safe
@never_cache
def own(request: Request) -> HttpResponse:
    return _clubs_page(request, Preferences.for_next_game(request))


@require_POST
def new(request: Request) -> HttpResponse:
    form = ClubForm(request.POST, Preferences.of(request))
    if not form.is_valid():
        return _clubs_page(request, form.preferences, first_error(form))
    view_helpers.count_use(request, rate_limits.CLUBS)
    player = identity.player_or_new_guest(request)
    club = clubs.start(
        player=player,
        name=form.cleaned_data["name"],
        own_name=form.cleaned_data["own_name"] or lobby.usual_name(player) or player.name,
        rules=form.preferences.game_rules,
        level=form.preferences.level,
        form_key=view_helpers.form_key(request),
    )
    return redirect(club)


def _clubs_page(request: Request, chosen: Preferences, error: str = "") -> HttpResponse:
    player = identity.current_player(request)
    context = {
        "memberships": members.memberships_of(player),
        "games": game_choices(request, chosen),
        "chosen_game": chosen.game,
        "own_name": request.POST.get("own_name", lobby.usual_name(player)),
        "error": error,
    }
    return render(request, "clubs/list.html", context, status=400 if error else 200)


@require_safe
@never_cache
def club_page(request: Request, club_code: str) -> HttpResponse:
    me = access.member(request, club_code)
    club = me.club
    rows = table_rows.rows(table_rows.unfinished(club), me)
    claims = member_recovery.open_claims(club)
    context: dict[str, object] = {
        "claims": [claim for claim in claims if member_recovery.may_decide(me, claim)],
        "night": club.nights.filter(is_over=False).first(),
        "events": club.events.filter(last_day__gte=daily_clock.today()).order_by("last_day"),
        "waiting": [row for row in rows if row.waiting],
        "playing": [row for row in rows if not row.waiting],
        "results": table_rows.rows(table_rows.finished(club)[:RESULTS_SHOWN], me),
    }
    if not request.htmx:
        identity.renew_cookie(request)
        members.mark_visit(player=me.known_player)
        invite = links.for_others(request, "join-club", club.invitation)
        token = member_recovery.token(me)
        context |= {
            "book": Rulebook(club.rules),
            "is_new": club.current_members.count() == 1,
            "invite": invite,
            "only_here": links.works_only_here(invite),
            "personal": links.for_others(request, "member-link", club.code, me.pk, token),
        }
    return pages.render_live(request, me, "clubs/club.html", "clubs/_going_on.html", **context)


@require_safe
@never_cache
def back(request: Request, code: str = "", pad_code: str = "") -> HttpResponse:
    """From a game or a pad to its card night, or else to its club."""
    found = (
        Table.objects.filter(game__code=code) if code else Table.objects.filter(pad__code=pad_code)
    )
    table = get_object_or_404(found)
    access.member(request, table.club.code)
    return redirect(table.round.night if table.round else table.club)
