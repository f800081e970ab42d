"""A duplicate board, for those who can no longer have a first try at it."""

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.clubs import access
from games.clubs.models import Board
from games.clubs.reports import board_rows
from games.clubs.reports.duplicate import BoardScores, names_of
from games.clubs.services import events
from games.models import Hand, SharedDeal
from games.presenters.players import Person, Players
from games.presenters.rulebook import Rulebook
from games.services import names, rate_limits, shared_deals
from games.web import identity, view_helpers
from games.web.identity import Request
from games.web.rendering import render_replay
from games.web.view_helpers import get_or_post

TRIES_A_PAGE = 25


def _seen_board(request: Request, deal_id: int) -> Board:
    boards = Board.objects.select_related("deal", "event__club")
    board = get_object_or_404(boards, deal=get_object_or_404(SharedDeal, pk=deal_id))
    access.member_for(request, board.event)
    if not shared_deals.may_see(identity.current_player(request), board.deal):
        raise PermissionDenied("You can see a board once you have played it, or its event is over.")
    return board


@get_or_post
@never_cache
def board_page(request: Request, deal_id: int) -> HttpResponse:
    board = _seen_board(request, deal_id)
    if request.method == "POST":
        view_helpers.count_use(request, rate_limits.GAMES)
        player = identity.player_or_new_guest(request)
        return redirect(shared_deals.start_or_resume(player=player, deal=board.deal))
    reader, event, scores = identity.current_player(request), board.event, BoardScores([board])
    tries = sorted(scores.tries[board.pk], key=lambda each: (-each.score, str(each.who)))
    page = Paginator(tries, TRIES_A_PAGE).get_page(request.GET.get("page"))
    own = [each for each in tries if reader and each.who == reader.pk]
    context = {
        "event": event,
        "book": Rulebook(event.rules),
        "board": board,
        "page": page,
        "rows": board_rows.rows(board, scores, list(page), reader),
        "own": next(iter(board_rows.rows(board, scores, own, reader)), None),
        "top": len(tries) - 1,
        "next": events.next_board(event, reader),
    }
    return render(request, "duplicate/board.html", context)


@require_safe
@never_cache
def replay(request: Request, deal_id: int, who: str) -> HttpResponse:
    board = _seen_board(request, deal_id)
    tries = BoardScores([board]).tries[board.pk]
    if not (found := next((each for each in tries if each.who and str(each.who) == who), None)):
        raise Http404
    actions = board.computer_actions.get(who) or get_object_or_404(Hand, game=found.game).actions
    rules, name = board.deal.rules, names_of(board.event, [found.who])[found.who]
    others = (names.computer_name(seat, rules.seats, [name]) for seat in range(1, rules.seats))
    players = Players(rules, (Person(name, "person"), *map(Person.computer, others)))
    context = {"title": f"{board}, as {name} played it", "back": board.get_absolute_url()}
    return render_replay(request, board_rows.replayed(board, actions), players, context)
