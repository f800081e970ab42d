"""Polling: how each browser at a table of friends learns what has changed."""

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRedirect, HttpResponseClientRefresh, reswap

from games.models import Game
from games.presenters.table import playback
from games.presenters.table.friends import Friends, role
from games.web import identity, rendering, table_state
from games.web.identity import Request


@require_safe
@never_cache
def poll(request: Request, code: str) -> HttpResponse:
    """Answer with the next frame, or with the people alone if only they have changed, or 204.

    The browser says which `version`, `role` and `timed` (see Friends.timed) it was drawn for; that
    it is `behind`; to `hold` the table still, since something is being read; and, at times, that
    someone is `here`.
    """
    asked = request.GET
    wants_a_frame = "behind" in asked and "hold" not in asked
    if not wants_a_frame and "here" not in asked and _is_current(code, asked.get("version", "")):
        return HttpResponse(status=204)
    visit = identity.visit(request, code)
    game = visit.game
    if asked.get("role") == "lobby" and not visit.seat:
        return HttpResponseClientRedirect(f"{reverse('join', args=[code])}?unseated")
    if not game.with_friends or asked.get("role") != role(game, visit.seat):
        return HttpResponseClientRefresh()
    if game.in_lobby:
        friends = table_state.refresh_friends(visit)
        if _is_unchanged(request, friends):
            return HttpResponse(status=204)
        return render(request, "friends/_seats.html", {"code": code, "friends": friends})

    position, latest = table_state.position(request), table_state.advance_hand(game)
    hand = (
        latest if position.hand == latest.number else table_state.advance_hand(game, position.hand)
    )
    friends = table_state.refresh_friends(visit, latest)
    if "hold" not in asked and (
        frame := playback.catching_up(hand, latest, visit.number, position)
    ):
        return rendering.render_frame(request, visit, frame, friends=friends)
    if _is_unchanged(request, friends):
        return HttpResponse(status=204)
    # Swapping the whole table would drop a lifted card, or the cards ticked for burying.
    frame = playback.frame_at(hand, visit.number, position.moves, with_pause=position.paused)
    return reswap(
        rendering.render_frame(request, visit, frame, "table/people_update.html", friends=friends),
        "none",
    )


@require_safe
@never_cache
def moved_on(request: Request, code: str) -> HttpResponse:
    """For someone looking over a finished hand: answer 204 until the others have dealt again."""
    game = identity.visit(request, code).game
    if not game.rematch_id and request.GET.get("hand") == str(game.hand_number):
        return HttpResponse(status=204)
    return render(request, "hands/_next_hand_dealt.html", {"game": game})


def _is_unchanged(request: Request, friends: Friends) -> bool:
    known = request.GET.get("version"), request.GET.get("timed")
    return known == (str(friends.version), friends.timed)


def _is_current(code: str, version: str) -> bool:
    """One query, and no question of who is asking: anyone with the code may watch."""
    versions = Game.objects.filter(code=code).values_list("version", "kind")
    return any(str(known) == version and kind == Game.Kind.FRIENDS for known, kind in versions)
