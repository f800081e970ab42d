"""Opening a club's tables, and sitting down at them."""

from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.clubs import access, pages
from games.clubs.forms import SidesForm
from games.clubs.services import tables
from games.pad import services as pads
from games.services import lobby, rate_limits
from games.services.errors import Refused
from games.web import view_helpers
from games.web.forms.fields import first_error
from games.web.identity import Request
from games.web.view_helpers import get_or_post


@require_POST
def open_table(request: Request, club_code: str) -> HttpResponse:
    me = access.member(request, club_code)
    view_helpers.count_use(request, rate_limits.GAMES)
    return redirect(tables.open_online(member=me, player=me.known_player))


@require_POST
def sit_down(request: Request, club_code: str, table_id: int) -> HttpResponse:
    me = access.member(request, club_code)
    game = get_object_or_404(me.club.tables, pk=table_id).game
    if game and not game.in_lobby:  # its own page offers a computer's seat, or watching
        return redirect("join", game.code)
    with pages.refusal_as_message(request):
        if not game:
            raise Refused("That table has just been closed.")
        lobby.join(game=game, player=me.known_player, name=me.name)
        return redirect(game)
    return redirect(me.club)


@get_or_post
@never_cache
def open_pad(request: Request, club_code: str) -> HttpResponse:
    me, is_posted = access.member(request, club_code), request.method == "POST"
    club, form = me.club, SidesForm(request.POST, me.club)
    if is_posted and form.is_valid():
        view_helpers.count_use(request, rate_limits.GAMES)
        key = view_helpers.form_key(request)
        return redirect(
            tables.open_pad(club=club, player=me.known_player, sides=form.sides, form_key=key)
        )
    rules, chosen = club.rules, iter(form.chosen or [str(me.pk)])
    context = {
        "sides": [[next(chosen, "") for _ in rules.seats_of(side)] for side in range(rules.sides)],
        "members": pages.by_name(club.current_members),
        "error": first_error(form) if is_posted else "",
    }
    return pages.render_for(request, me, "clubs/new_pad.html", **context)


@require_POST
def keep_score(request: Request, club_code: str, table_id: int) -> HttpResponse:
    me = access.member(request, club_code)
    table = get_object_or_404(me.club.tables, pk=table_id)
    if not table.pad or not tables.may_keep_score(me, table):
        raise PermissionDenied("Someone else is keeping the score at that table.")
    pads.take_over(pad=table.pad, player=me.known_player)
    return redirect(table.pad)
