"""The sheets that the table's toolbar opens: the meld, the score and so on."""

from typing import Any

from django.http import Http404, HttpResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.presenters.hand import score_sheet
from games.presenters.rulebook import Rulebook
from games.presenters.table import playback
from games.web import identity, rendering, table_state
from games.web.identity import Request
from games.web.table_state import advance_hand

SHEETS = {
    "meld": "Meld",
    "bids": "The bidding",
    "trick": "Last trick",
    "score": "Score sheet",
    "hands": "All the cards",
    "people": "People",
    "menu": "Menu",
}


@require_safe
@never_cache
def sheet(request: Request, code: str, name: str) -> HttpResponse:
    """Each shows only as much of the hand as the viewer has seen."""
    visit = identity.visit(request, code)
    game = visit.game
    if name not in SHEETS or (name == "people" and not game.with_friends):
        raise Http404
    if name == "bids" and not game.rules.has_bidding:
        raise Http404
    if "at" in request.GET:
        position = table_state.position(request)
        frame = playback.frame_at(advance_hand(game, position.hand), visit.number, position.moves)
    else:
        frame = table_state.advance_to_present(visit)
    context: dict[str, Any] = {"frame": frame, "book": Rulebook(game.rules)}
    context["with_friends"] = game.with_friends
    if name == "score":
        last = frame.position.hand if frame.view.result else frame.position.hand - 1
        finished = game.hands.filter(number__lte=last).order_by("number")
        context["sides"] = [side.name for side in frame.scoreboard.sides]
        context["lines"] = score_sheet.lines(list(finished), frame.players)
    if name == "people":
        context |= rendering.people_context(request, visit)
    body = "sheets/all_cards.html" if name == "hands" else f"sheets/{name}.html"
    return rendering.render_sheet(request, code, SHEETS[name], body, context)
