"""The puzzles: their front page, each question, and its answer."""

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.coach.puzzles import shipped, withdrawn
from games.learning import puzzle_choice, puzzle_pages, ratings, reviews, services
from games.learning.kind_descriptions import KINDS
from games.learning.presenters.prepared_frame import players_around
from games.learning.presenters.puzzle_screen import PuzzleScreen
from games.presenters import descriptions
from games.web import identity, links
from games.web.identity import Request
from games.web.preferences import Preferences
from games.web.view_helpers import get_or_post

GAMES = ("partnership", "passing", "double-deck")
WANTED = "puzzles-wanted"  # a cookie, so that Next keeps to the game and the kind last asked for


@require_safe
@never_cache
def front_page(request: Request) -> HttpResponse:
    player = identity.current_player(request)
    results = list(player.puzzle_tries.values_list("is_right", flat=True)) if player else []
    rating, kinds = puzzle_choice.rating_of(player), {each.kind for each in shipped().values()}
    context = {
        "rating": round(rating.mean),
        "is_provisional": rating.deviation > ratings.SETTLED,
        "tried": len(results),
        "solved": sum(results),
        "in_all": len(shipped()),
        "games": {game: descriptions.GAMES[game].title for game in GAMES},
        "kinds": {kind: each.title for kind, each in KINDS.items() if kind in kinds},
        "wanted": _wanted(request),
        "mistakes": len(reviews.unsolved(player)),
    }
    return render(request, "learning/puzzles.html", context)


def _wanted(request: Request) -> dict[str, str]:
    """What the address asks for; or else what was last asked for, or the player's usual game."""
    usual = Preferences.for_next_game(request).game_rules.preset
    game, _, kind = request.COOKIES.get(WANTED, usual if usual in GAMES else GAMES[0]).partition(
        "."
    )
    game, kind = request.GET.get("game", game), request.GET.get("kind", kind)
    return {"game": game if game in GAMES else "", "kind": kind if kind in KINDS else ""}


@require_safe
@never_cache
def next_puzzle(request: Request) -> HttpResponse:
    wanted = _wanted(request)
    if found := puzzle_choice.next_puzzle(identity.current_player(request), **wanted):
        response = redirect("puzzle", found.code)
    else:
        messages.info(request, "You have tried every one of those. Choose another game or kind.")
        response = redirect("puzzles")
    identity.keep_cookie(request, response, WANTED, ".".join(wanted.values()))
    return response


def _is_withdrawn(code: str) -> bool:
    return code in withdrawn() and code not in shipped()


def _screen(request: Request, code: str, chosen: str = "") -> PuzzleScreen:
    if not (found := shipped().get(code)):
        raise Http404
    players = players_around(found.hand.view(found.hand.turn))
    return PuzzleScreen(found, players, Preferences.of(request), "Puzzle", chosen)


@get_or_post
@never_cache
def puzzle(request: Request, puzzle_code: str) -> HttpResponse:
    if _is_withdrawn(puzzle_code):
        messages.info(request, "That puzzle was withdrawn: the coach no longer trusts its answer.")
        return puzzle_pages.go_to(request, reverse("puzzles"))
    screen, chosen = _screen(request, puzzle_code), request.POST.get("action", "")
    if request.method != "POST":
        identity.offer_cookie(request)
        return puzzle_pages.render_question(request, screen)
    if chosen not in screen.puzzle.costs:
        return puzzle_pages.render_refusal(request, screen)
    player = identity.player_or_new_guest(request)
    services.try_puzzle(player=player, puzzle=screen.puzzle, answer=chosen)
    return puzzle_pages.go_to_the_answer(request, chosen)


@require_safe
@never_cache
def answer(request: Request, puzzle_code: str) -> HttpResponse:
    """Someone who hasn't tried it, and has been sent this page's address, gets the question."""
    if _is_withdrawn(puzzle_code):
        return redirect("puzzle", puzzle_code)
    screen = _screen(request, puzzle_code, request.GET.get("chose", ""))
    player = identity.current_player(request)
    first = player.puzzle_tries.filter(puzzle=puzzle_code).first() if player else None
    if not first or screen.chosen not in screen.puzzle.costs:
        return redirect("puzzle", puzzle_code)
    context = {
        "screen": screen,
        "first": first,
        "rating": round(puzzle_choice.rating_of(player).mean),
        "puzzle_rating": round(puzzle_choice.puzzle_ratings([screen.puzzle])[puzzle_code]),
        "link": links.for_others(request, "puzzle", puzzle_code),
    }
    return render(request, "learning/puzzle_answer.html", context)
