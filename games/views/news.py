"""What each browser at a table of friends asks, again and again."""

from django.http import HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe
from django_htmx.http import HttpResponseClientRefresh, reswap

from games.models import Game
from games.table import frames
from games.table.gathering import role
from games.views import drawing, identity
from games.views.identity import Request


@require_safe
@never_cache
def news(request: Request, code: str) -> HttpResponse:
    """Answer with the next frame, or with the people alone if only they have changed, or 204.

    The browser says which `version` and `role` it was drawn for; that it is `behind`; to `hold`
    the table still, since something is being read; and, now and then, that someone is `here`.
    """
    asked = request.GET
    wants_a_frame = "behind" in asked and "hold" not in asked
    if not wants_a_frame and "here" not in asked and _is_current(code, asked.get("version", "")):
        return HttpResponse(status=204)
    visit = identity.visit(request, code)
    game = visit.game
    if not game.with_friends or asked.get("role") != role(game, visit.seat):
        return HttpResponseClientRefresh()
    if game.in_lobby:
        context = {"code": code, "friends": drawing.gathering(visit)}
        return render(request, "friends/_seats.html", context)

    position, latest = drawing.position(request), drawing.hand_of(game)
    hand = latest if position.hand == latest.number else drawing.hand_of(game, position.hand)
    friends = drawing.gathering(visit, latest)
    if "hold" not in asked and (frame := frames.catching_up(hand, latest, visit.number, position)):
        return drawing.draw(request, visit, frame, friends=friends)
    # Swapping the whole table would drop a lifted card, or the cards ticked for burying.
    frame = frames.frame_at(hand, visit.number, position.moves, linger=position.paused)
    return reswap(drawing.draw(request, visit, frame, "table/people.html", friends=friends), "none")


def _is_current(code: str, version: str) -> bool:
    """One query, and no question of who is asking: anyone with the code may watch."""
    versions = Game.objects.filter(code=code).values_list("version", "kind")
    return any(str(known) == version and kind == Game.Kind.FRIENDS for known, kind in versions)
