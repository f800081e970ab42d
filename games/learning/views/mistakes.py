"""A player's own mistakes, served as puzzles until they are solved."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.learning import puzzle_pages, reviews, services
from games.learning.presenters.puzzle_screen import PuzzleScreen, from_a_mistake
from games.presenters.hand.heading import HandHeading
from games.presenters.players import Players
from games.web import identity, view_helpers
from games.web.identity import Request
from games.web.preferences import Preferences
from games.web.view_helpers import get_or_post


@require_safe
@never_cache
def next_mistake(request: Request) -> HttpResponse:
    if waiting := reviews.unsolved(identity.current_player(request)):
        hand = waiting[0].review.hand
        return redirect("retry", hand.game.code, hand.number, waiting[0].verdict.index)
    messages.info(request, "No mistake of yours is waiting. Review more hands to find some.")
    return redirect("puzzles")


def _find(request: Request, code: str, number: int, index: int) -> reviews.Mistake:
    seat = identity.own_seat(request, code)
    hand = view_helpers.finished_hand(seat.game, number)
    review = get_object_or_404(hand.reviews, seat=seat.number)
    for each in reviews.mistakes_in(review):
        if each.verdict.index == index:
            return each
    raise Http404


def _screen(request: Request, found: reviews.Mistake, chosen: str = "") -> PuzzleScreen:
    hand, seat = found.review.hand, found.review.seat
    players, settings = Players.of(hand.game, seat), Preferences.of(request)
    puzzle = from_a_mistake(hand, seat, found.verdict)
    return PuzzleScreen(puzzle, players, settings, "Try it again", chosen, hand.standing.kitty)


@get_or_post
@never_cache
def mistake(request: Request, code: str, number: int, index: int) -> HttpResponse:
    found = _find(request, code, number, index)
    screen = _screen(request, found, request.POST.get("action", ""))
    if request.method != "POST":
        return puzzle_pages.render_question(request, screen)
    if screen.chosen not in screen.puzzle.costs:
        return puzzle_pages.render_refusal(request, screen)
    player = identity.player_or_new_guest(request)
    services.try_mistake(player=player, review=found.review, index=index, is_right=screen.is_right)
    return puzzle_pages.go_to_the_answer(request, screen.chosen)


@require_safe
@never_cache
def answer(request: Request, code: str, number: int, index: int) -> HttpResponse:
    found = _find(request, code, number, index)
    screen = _screen(request, found, request.GET.get("chose", ""))
    if screen.chosen not in screen.puzzle.costs:
        return redirect("retry", code, number, index)
    context = {
        "screen": screen,
        "code": code,
        "number": number,
        "heading": HandHeading.of(found.review.hand),
        "is_repeated": screen.chosen == found.verdict.played,
        "left": len(reviews.unsolved(identity.current_player(request))),
    }
    return render(request, "learning/mistake_answer.html", context)
