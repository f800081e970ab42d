"""The table: the whole page, the frames that htmx swaps in, and moves."""

from dataclasses import replace
from typing import Any

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.engine.errors import PinochleError
from games.models import Game, Hand, Seat
from games.services import dealing, limits, moves
from games.services.errors import Stale
from games.table import frames, score_sheet
from games.table.frame import Frame
from games.table.position import Position
from games.views import identity
from games.views.identity import Request, own_seat
from games.views.preferences import Preferences

SHEETS = {
    "meld": "Meld",
    "bids": "The bidding",
    "trick": "Last trick",
    "score": "Score sheet",
    "hands": "All the cards",
    "menu": "Menu",
}


@require_safe
@never_cache
def table(request: Request, code: str) -> HttpResponse:
    seat = own_seat(request, code)
    frame = _present(seat)
    # Without JavaScript, tapping a dimmed card asks here for the reason.
    reasons = {held.card: held.why_not for row in frame.rows for held in row}
    notice = reasons.get(request.GET.get("why", ""), "")
    return _render(request, seat, frame, "table/page.html", notice=notice)


@require_safe
@never_cache
def follow(request: Request, code: str) -> HttpResponse:
    """Answer with the frame that follows a position, or 204 if none does yet."""
    seat = own_seat(request, code)
    position = _position(request)
    frame = frames.following(_hand(seat.game, position.hand), seat.number, position)
    return _render(request, seat, frame) if frame else HttpResponse(status=204)


@require_POST
@never_cache
def move(request: Request, code: str) -> HttpResponse:
    seat = own_seat(request, code)
    try:
        frame = _make_move(seat, Position.parse(request.GET.get("at", "")), _words(request.POST))
    except PinochleError as error:
        # The game is read afresh, since another request may have beaten this one to it.
        seat = own_seat(request, code)
        template = "table/swap.html" if request.htmx else "table/page.html"
        chosen = request.POST.getlist("card")
        return _render(request, seat, _present(seat), template, notice=str(error), chosen=chosen)
    return _render(request, seat, frame) if request.htmx else redirect(seat.game)


@require_POST
def again(request: Request, code: str) -> HttpResponse:
    seat = own_seat(request, code)
    game = seat.game
    if not game.is_over or not seat.player:
        return redirect(game)
    identity.spend(request, limits.GAMES)
    if game.is_one_hand:
        return redirect(
            dealing.practise(player=seat.player, hand=game.hands.get(), seat=seat.number)
        )
    return redirect(dealing.start_game(player=seat.player, rules=game.rules, level=game.level))


@require_safe
@never_cache
def burying(request: Request, code: str) -> HttpResponse:
    """Show what burying the ticked cards would do. Nothing changes."""
    seat = own_seat(request, code)
    chosen = request.GET.getlist("card")
    return _render(request, seat, _present(seat), "table/_burying.html", chosen=chosen)


@require_safe
@never_cache
def sheet(request: Request, code: str, name: str) -> HttpResponse:
    """Call up the meld, the score and so on, as far as the viewer has seen the hand go."""
    if name not in SHEETS:
        raise Http404
    seat = own_seat(request, code)
    game = seat.game
    if "at" in request.GET:
        position = _position(request)
        frame = frames.frame_at(_hand(game, position.hand), seat.number, position.moves)
    else:
        frame = _present(seat)
    context = {"code": code, "frame": frame, "title": SHEETS[name], "body": f"sheets/{name}.html"}
    if name == "score":
        last = frame.position.hand - (not frame.view.result)
        finished = game.hands.filter(number__lte=last).order_by("number")
        context["sides"] = [side.name for side in frame.scoreboard.sides]
        context["lines"] = score_sheet.lines(finished, frame.company)
    return render(request, "sheets/_sheet.html" if request.htmx else "sheets/page.html", context)


def _make_move(seat: Seat, at: Position | None, words: str) -> Frame:
    game = seat.game
    if not at or at.hand != game.hand_number:
        raise Stale
    hand = _hand(game, at.hand)
    if words == "next":
        dealt = moves.let_computers_play(hand=dealing.deal_next(finished=hand))
        return frames.frame_at(dealt, seat.number, 0)
    moves.make_move(hand=hand, seat=seat, after=at.moves, move=words)
    return frames.frame_at(hand, seat.number, at.moves + 1, linger=True)


def _words(form: QueryDict) -> str:
    """Return the move in a record's words: the button's value, then any cards ticked."""
    action = form.get("action", "").strip()
    return " ".join([action, *form.getlist("card")]) if action == "bury" else action


def _position(request: Request) -> Position:
    if position := Position.parse(request.GET.get("at", "")):
        return position
    raise Http404


def _hand(game: Game, number: int) -> Hand:
    return moves.let_computers_play(hand=get_object_or_404(game.hands, number=number))


def _present(seat: Seat) -> Frame:
    return frames.present(_hand(seat.game, seat.game.hand_number), seat.number)


def _render(
    request: Request, seat: Seat, frame: Frame, template: str = "table/swap.html", **changes: Any
) -> HttpResponse:
    frame = replace(frame, speed=Preferences.of(request).speed, **changes)
    return render(request, template, {"code": seat.game.code, "frame": frame})
