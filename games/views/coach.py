"""Hints at the table, and the review of a finished hand."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from games.bots.search.warm_up import WarmingUp
from games.presenters import coach
from games.presenters.hand.heading import HandHeading
from games.services import coaching, dealing, rate_limits
from games.services.errors import Refused, TooMany
from games.web import identity, rendering, table_state, view_helpers
from games.web.identity import Request, own_seat
from games.web.view_helpers import get_or_post

EVERY_DECISION = 1000


@require_POST
def hint(request: Request, code: str) -> HttpResponse:
    seat = own_seat(request, code)
    view_helpers.count_use(request, rate_limits.HINTS)
    hand = table_state.advance_hand(seat.game)
    # A browser that is still catching up would be told of cards that it has not shown yet.
    if request.htmx and request.POST.get("at") not in (None, f"{hand.number}.{hand.moves}"):
        raise Refused("Ask for a hint when it is your turn.")
    view, given = coaching.give_hint(hand=hand, seat=seat)
    context = {
        "move": coach.Move.of(given.move, view),
        "reason": given.reason,
        "worths": coach.call_worths(view, given.advice) if given.advice else [],
        "for_chips": view.rules.is_for_chips,
        "suit_charts": coach.suit_charts(view, given),
        "bid": view.rules.shown(given.bid),
    }
    return rendering.render_sheet(request, code, "The coach says", "coach/_hint.html", context)


@get_or_post
@never_cache
def review(request: Request, code: str, number: int) -> HttpResponse:
    seat = own_seat(request, code)
    hand = view_helpers.finished_hand(seat.game, number)
    kept = hand.reviews.filter(seat=seat.number).first()
    context = {"code": code, "number": number, "heading": HandHeading.of(hand), "review": kept}
    if request.method != "POST":
        report = coach.report(hand, kept) if kept and kept.is_done else None
        context |= {
            "report": report,
            "stood_in": hand.stood_in >> seat.number & 1,
            "handed_over": hand.has_handed_over(seat.number),
        }
        return render(request, "coach/review.html", context)
    if not request.htmx:
        view_helpers.count_use(request, rate_limits.REVIEWS)
        coaching.review_further(hand=hand, seat=seat.number, steps=EVERY_DECISION)
        return redirect(request.path)
    try:
        view_helpers.count_use(request, rate_limits.REVIEWS)
        kept = coaching.review_further(hand=hand, seat=seat.number)
    except TooMany as busy:
        return render(request, "coach/_progress.html", context | {"wait": busy.seconds})
    except WarmingUp:
        return render(request, "coach/_progress.html", context | {"wait": 2, "warming_up": True})
    if kept.is_done:
        return HttpResponseClientRefresh()
    return render(request, "coach/_progress.html", context | {"review": kept})


@require_POST
def practise(request: Request, code: str, number: int) -> HttpResponse:
    seat = own_seat(request, code)
    hand = view_helpers.finished_hand(seat.game, number)
    view_helpers.count_use(request, rate_limits.GAMES)
    player, key = identity.player_or_new_guest(request), view_helpers.form_key(request)
    return redirect(dealing.practise(player=player, hand=hand, seat=seat.number, form_key=key))
