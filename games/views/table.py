"""The table: the whole page, the frames that htmx swaps in, and moves."""

from typing import Any

from django.contrib import messages
from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.bots.search import warm_up
from games.engine.errors import PinochleError
from games.models import Game, Hand, Seat
from games.presenters.hand import score_sheet
from games.presenters.rulebook import Rulebook
from games.presenters.table import playback
from games.presenters.table.frame import Frame
from games.presenters.table.position import Position
from games.services import dealing, lobby, moves, presence, rate_limits
from games.services.errors import Stale
from games.views import friends
from games.views.turns import in_turn
from games.web import identity, preferences, rendering
from games.web.identity import Request, Visit, own_seat
from games.web.rendering import advance_hand, render_frame, render_with_queued_frames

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
def table(request: Request, code: str) -> HttpResponse:
    visit = identity.visit(request, code)
    if visit.seat:  # both or neither, so that `clear_out` never deletes a guest with a good cookie
        identity.renew_cookie(request)
        presence.mark_seen(seat=visit.seat)
    if visit.game.in_lobby:
        return friends.lobby_page(request, visit)
    if visit.game.awaits_sharp:  # better to wait here than after choosing a move
        warm_up.check_ready()
    frame = rendering.advance_to_present(visit)
    # Without JavaScript, tapping a dimmed card asks here for the reason.
    reasons = {held.card: held.why_not for row in frame.rows for held in row}
    notice = reasons.get(request.GET.get("why", ""), "")
    response = render_frame(
        request, visit, frame, "table/page.html", notice=notice, asked=request.GET.get("ask")
    )
    preferences.renew_cookie(request, response)
    return response


@require_safe
@never_cache
@in_turn
def follow(request: Request, code: str) -> HttpResponse:
    """Answer with the frame that follows a position, or 204 if none does yet."""
    visit, position = identity.visit(request, code), rendering.position(request)
    hand = advance_hand(visit.game, position.hand)
    frame = playback.following(hand, visit.number, position)
    return (
        render_with_queued_frames(request, visit, hand, frame)
        if frame
        else HttpResponse(status=204)
    )


@require_POST
@never_cache
@in_turn
def move(request: Request, code: str) -> HttpResponse:
    seat, words = own_seat(request, code), _words(request.POST)
    if seat.game.in_lobby or (words == "start" and seat.game.with_friends):
        return friends.start(request, seat, words)
    try:
        visit, hand, frame = _make_move(seat, Position.parse(request.GET.get("at", "")), words)
    except PinochleError as error:
        # The game is read afresh, since another request may have beaten this one to it.
        visit = identity.visit(request, code)
        template = "table/frame_update.html" if request.htmx else "table/page.html"
        changes = {"notice": str(error), "chosen": request.POST.getlist("card")}
        return render_frame(
            request, visit, rendering.advance_to_present(visit), template, **changes
        )
    return (
        render_with_queued_frames(request, visit, hand, frame)
        if request.htmx
        else redirect(seat.game)
    )


@require_POST
def again(request: Request, code: str) -> HttpResponse:
    seat = own_seat(request, code)
    game, player = seat.game, seat.player
    if not game.is_over or not player:
        return redirect(game)
    identity.spend(request, rate_limits.GAMES)
    if game.with_friends:
        return redirect(lobby.start_rematch(by=seat))
    key = identity.form_key(request)
    if game.is_one_hand:
        hand = game.hands.get()
        return redirect(dealing.practise(player=player, hand=hand, seat=seat.number, form_key=key))
    chosen, rules, level = preferences.Preferences.of(request), game.rules, game.level
    if chosen.saved_since(game.created_at):
        rules, level = chosen.game_rules, chosen.level
    return redirect(dealing.start_game(player=player, rules=rules, level=level, form_key=key))


@require_POST
def abandon(request: Request, code: str) -> HttpResponse:
    """With no seat there is nothing to do: a first tap may have given it up already."""
    game = Game.objects.filter(code=code).first()
    if game and (seat := identity.visit(request, code).seat) and not game.is_over:
        presence.abandon(seat=seat)
        kept = "" if game.in_lobby else " It is still under Your games, if you change your mind."
        messages.success(request, f"You have left that game.{kept}")
    return redirect("home")


@require_safe
@never_cache
def choosing(request: Request, code: str) -> HttpResponse:
    """Show what burying or passing the ticked cards would do. Nothing changes."""
    visit, chosen = identity.visit(request, code), request.GET.getlist("card")
    return render_frame(
        request,
        visit,
        rendering.advance_to_present(visit),
        "table/_chosen_cards.html",
        chosen=chosen,
    )


@require_safe
@never_cache
def sheet(request: Request, code: str, name: str) -> HttpResponse:
    """Call up the meld, the score and so on, as far as the viewer has seen the hand go."""
    visit = identity.visit(request, code)
    game = visit.game
    if name not in SHEETS or (name == "people" and not game.with_friends):
        raise Http404
    if "at" in request.GET:
        position = rendering.position(request)
        frame = playback.frame_at(advance_hand(game, position.hand), visit.number, position.moves)
    else:
        frame = rendering.advance_to_present(visit)
    context: dict[str, Any] = {"frame": frame, "book": Rulebook(game.rules)}
    context["with_friends"] = game.with_friends
    if name == "score":
        last = frame.position.hand - (not frame.view.result)
        finished = game.hands.filter(number__lte=last).order_by("number")
        context["sides"] = [side.name for side in frame.scoreboard.sides]
        context["lines"] = score_sheet.lines(finished, frame.players)
    if name == "people":
        context |= friends.details(request, visit)
    return show_sheet(request, code, SHEETS[name], f"sheets/{name}.html", context)


def show_sheet(
    request: Request, code: str, title: str, body: str, context: dict[str, Any]
) -> HttpResponse:
    template = "sheets/_sheet.html" if request.htmx else "sheets/page.html"
    return render(request, template, {"code": code, "title": title, "body": body, **context})


def _make_move(seat: Seat, at: Position | None, words: str) -> tuple[Visit, Hand, Frame]:
    game = seat.game
    if at and game.with_friends and words in ("next", "move-on"):
        presence.mark_score_seen(seat=seat, hand=at.hand, move_on=words == "move-on")
        game = Game.objects.get(pk=game.pk)
        latest = advance_hand(game)
        frame = playback.frame_at(
            latest, seat.number, latest.moves if latest.number == at.hand else 0
        )
        return Visit(game, game.seating[seat.number]), latest, frame
    if not at or at.hand != game.hand_number:
        raise Stale
    hand = advance_hand(game)
    if words == "next":
        dealt = moves.let_computers_play(hand=dealing.deal_next(finished=hand))
        return Visit(game, seat), dealt, playback.frame_at(dealt, seat.number, 0)
    moves.make_move(hand=hand, seat=seat, after=at.moves, move=words)
    return (
        Visit(game, seat),
        hand,
        playback.frame_at(hand, seat.number, at.moves + 1, with_pause=True),
    )


def _words(form: QueryDict) -> str:
    """Return the move in a record's words: the button's value, then any cards ticked."""
    action = form.get("action", "").strip()
    return " ".join([action, *form.getlist("card")]) if action in ("bury", "give") else action
