"""The table: the whole page, the frames that htmx swaps in, and moves."""

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.bots.search import warm_up
from games.engine.errors import PinochleError
from games.models import Game, Hand, Seat
from games.presenters.table import playback
from games.presenters.table.browser_position import Position
from games.presenters.table.frame import Frame
from games.services import dealing, lobby, moves, presence
from games.services.errors import Refused, Stale
from games.web import identity, preferences, rendering, table_state
from games.web.identity import Request, Visit, own_seat
from games.web.rendering import render_frame, render_with_queued_frames
from games.web.table_state import advance_hand


@require_safe
@never_cache
def table(request: Request, code: str) -> HttpResponse:
    visit = identity.visit(request, code)
    if visit.seat:
        # These go together, so that `clear_out` never deletes a guest whose cookie is still good.
        identity.renew_cookie(request)
        presence.mark_seen(seat=visit.seat)
    if visit.game.in_lobby:
        return rendering.render_lobby(request, visit)
    if visit.game.awaits_sharp:  # better to wait here than after choosing a move
        warm_up.check_ready()
    frame = table_state.advance_to_present(visit)
    # Without JavaScript, a tap on a dimmed card or on "Concede" loads this page with a query.
    notice, asked = frame.why_not(request.GET.get("why", "")), request.GET.get("ask")
    response = render_frame(request, visit, frame, "table/page.html", notice=notice, asked=asked)
    preferences.renew_cookie(request, response)
    return response


@require_safe
@never_cache
def next_frame(request: Request, code: str) -> HttpResponse:
    """Answer with the frame that follows a position, or 204 if none does yet."""
    visit, position = identity.visit(request, code), table_state.position(request)
    hand = advance_hand(visit.game, position.hand)
    if frame := playback.following(hand, visit.number, position):
        return render_with_queued_frames(request, visit, hand, frame)
    return HttpResponse(status=204)


@require_POST
@never_cache
def move(request: Request, code: str) -> HttpResponse:
    seat, words = own_seat(request, code), _words(request.POST)
    if seat.game.in_lobby or (words == "start" and seat.game.with_friends):
        return _start(request, seat, words)
    try:
        visit, hand, frame = _make_move(seat, Position.parse(request.GET.get("at", "")), words)
    except PinochleError as error:
        return _refusal(request, code, error)
    return _answer(request, visit, hand, frame)


@require_POST
@never_cache
def claim(request: Request, code: str) -> HttpResponse:
    """“The rest are mine.”"""
    seat = own_seat(request, code)
    try:
        hand, at = _hand_at(seat, Position.parse(request.GET.get("at", "")))
        moves.claim(hand=hand, seat=seat, after=at.moves)
    except PinochleError as error:
        return _refusal(request, code, error)
    frame = playback.frame_at(hand, seat.number, at.moves + 1, with_pause=True)
    return _answer(request, Visit(seat.game, seat), hand, frame)


@require_POST
@never_cache
def finish(request: Request, code: str) -> HttpResponse:
    """“Finish this hand for me.” Among friends, the others still play their own cards."""
    seat = own_seat(request, code)
    try:
        hand, at = _hand_at(seat, Position.parse(request.GET.get("at", "")))
        hand = moves.hand_over(hand=hand, seat=seat)
    except PinochleError as error:
        return _refusal(request, code, error)
    shown = at.moves + 1 if seat.game.with_friends else hand.moves
    frame = playback.frame_at(hand, seat.number, shown, with_pause=seat.game.with_friends)
    return _answer(request, Visit(hand.game, seat), hand, frame)


@require_safe
@never_cache
def redraw(request: Request, code: str) -> HttpResponse:
    """Answer with the frame that a browser has already, as its new settings would have it."""
    visit, at = identity.visit(request, code), table_state.position(request)
    hand = advance_hand(visit.game, at.hand)
    frame = playback.frame_at(hand, visit.number, at.moves, with_pause=at.paused)
    return render_frame(request, visit, frame, chosen=request.GET.getlist("card"))


@require_safe
@never_cache
def preview_chosen_cards(request: Request, code: str) -> HttpResponse:
    """Show what burying or passing the ticked cards would do. Nothing changes."""
    visit, chosen = identity.visit(request, code), request.GET.getlist("card")
    if not visit.game.rules.has_bidding:
        raise Http404
    frame = table_state.advance_to_present(visit)
    return render_frame(request, visit, frame, "table/_chosen_cards.html", chosen=chosen)


def _start(request: Request, seat: Seat, words: str) -> HttpResponse:
    try:
        if words != "start":
            raise Refused("The game hasn’t begun yet.")
        lobby.start(by=seat)
    except Refused as error:
        return rendering.render_lobby(request, Visit(seat.game, seat), str(error))
    return redirect(seat.game)


def _make_move(seat: Seat, at: Position | None, words: str) -> tuple[Visit, Hand, Frame]:
    game = seat.game
    if at and game.with_friends and words in ("next", "move-on"):
        dealing.mark_score_seen(seat=seat, hand=at.hand, move_on=words == "move-on")
        game = Game.objects.prefetch_related("seats").get(pk=game.pk)
        latest = advance_hand(game)
        frame = playback.frame_at(
            latest, seat.number, latest.moves if latest.number == at.hand else 0
        )
        return Visit(game, game.seating[seat.number]), latest, frame
    hand, at = _hand_at(seat, at)
    if words == "next":
        dealt = moves.let_computers_play(hand=dealing.deal_next(finished=hand))
        return Visit(game, seat), dealt, playback.frame_at(dealt, seat.number, 0)
    moves.make_move(hand=hand, seat=seat, after=at.moves, move=words)
    frame = playback.frame_at(hand, seat.number, at.moves + 1, with_pause=True)
    return Visit(game, seat), hand, frame


def _hand_at(seat: Seat, at: Position | None) -> tuple[Hand, Position]:
    if not at or at.hand != seat.game.hand_number or seat.game.in_lobby:
        raise Stale
    return advance_hand(seat.game), at


def _answer(request: Request, visit: Visit, hand: Hand, frame: Frame) -> HttpResponse:
    if request.htmx:
        return render_with_queued_frames(request, visit, hand, frame)
    return redirect(visit.game)


def _refusal(request: Request, code: str, error: PinochleError) -> HttpResponse:
    # The game is read afresh, since another request may have beaten this one to it.
    visit = identity.visit(request, code)
    if visit.game.in_lobby:
        return rendering.render_lobby(request, visit, "The game hasn’t begun yet.")
    frame, chosen = table_state.advance_to_present(visit), request.POST.getlist("card")
    template = "table/frame_update.html" if request.htmx else "table/page.html"
    return render_frame(request, visit, frame, template, notice=str(error), chosen=chosen)


def _words(form: QueryDict) -> str:
    """Return the move in a record's words: the button's value, then any cards ticked."""
    action = form.get("action", "").strip()
    return " ".join([action, *form.getlist("card")]) if action in ("bury", "give") else action
