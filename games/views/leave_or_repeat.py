"""Playing a finished game again, and abandoning an unfinished one."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.models import Game
from games.services import dealing, rate_limits, rematches, stand_ins
from games.web import identity, preferences, view_helpers
from games.web.identity import Request, own_seat


@require_POST
def again(request: Request, code: str) -> HttpResponse:
    seat = own_seat(request, code)
    game, player = seat.game, seat.player
    if not game.is_over or not player:
        return redirect(game)
    view_helpers.count_use(request, rate_limits.GAMES)
    if game.with_friends:
        return redirect(rematches.start(by=seat))
    key = view_helpers.form_key(request)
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
        stand_ins.abandon(seat=seat)
        kept = "" if game.in_lobby else " It is still under Your games, if you change your mind."
        messages.success(request, f"You have left that game.{kept}")
    return redirect("home")
