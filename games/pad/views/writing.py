"""Writing on a pad. A script asks for just the error, or gets 204; a plain form gets the page."""

from dataclasses import replace

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from games.engine.typed_numbers import whole_number
from games.pad import access, pages, services
from games.pad.forms.hand import HandForm
from games.pad.forms.penalty import PenaltyForm
from games.pad.models import Pad
from games.pad.scoring.entries import HandEntry
from games.services.errors import Refused
from games.web.forms.fields import first_error
from games.web.identity import Request
from games.web.meld_count import counter_context
from games.web.view_helpers import get_or_post


@require_POST
def add_line(request: Request, pad_code: str, is_penalty: bool = False) -> HttpResponse:
    pad = access.find_pad(request, pad_code)
    if not (scorer := access.scorer_of(request, pad)):
        return _refuse(request, pad, services.NOT_THE_SCORER, 403)
    form = (
        PenaltyForm(request.POST, pad.rules)
        if is_penalty
        else HandForm(request.POST, pad.rules, pad.names)
    )
    if not form.is_valid():
        return _refuse(request, pad, first_error(form), 400, next(iter(form.errors)))
    try:
        services.write(pad=pad, player=scorer, number=_line_number(request), entry=form.entry)
    except Refused as refusal:
        return _refuse(request, access.find_pad(request, pad_code), str(refusal), 409)
    return HttpResponse(status=204) if request.htmx else redirect(pad)


@require_POST
def draft(request: Request, pad_code: str) -> HttpResponse:
    """Keep the hand as far as it has gone, or `discard` it. `count` goes on to the meld counter."""
    pad = access.find_pad(request, pad_code)
    if not (scorer := access.scorer_of(request, pad)):
        return _refuse(request, pad, services.NOT_THE_SCORER, 403)
    side = whole_number(request.POST.get("count", ""))
    form, hand = HandForm(request.POST, pad.rules, pad.names, is_draft=True), None
    if side is not None and "meld" in form.errors:  # the counter is the way to put it right
        form = HandForm(_without_meld(request.POST, side), pad.rules, pad.names, is_draft=True)
    if "discard" not in request.POST:
        if not form.is_valid():
            return _refuse(request, pad, first_error(form), 400, next(iter(form.errors)))
        hand = form.entry
    services.save_draft(pad=pad, player=scorer, number=_line_number(request), hand=hand)
    if side is None:
        return HttpResponse(status=204) if request.htmx else redirect(pad)
    so_far = pad.rules.shown(sum(form.entry.meld[side : side + 1]))
    counter = f"{reverse('pad-meld', args=[pad.code, side, so_far])}?trump={form.entry.trump}"
    return HttpResponseClientRedirect(counter, status=204) if request.htmx else redirect(counter)


def _without_meld(typed: QueryDict, side: int) -> QueryDict:
    typed = typed.copy()
    typed.setlist("meld", ["" if n == side else box for n, box in enumerate(typed.getlist("meld"))])
    return typed


@get_or_post
@never_cache
def count_meld(request: Request, pad_code: str, side: int, so_far: int) -> HttpResponse:
    """The meld counter. It posts `so_far` plus the count, so neither a second tap nor Back adds
    the same cards again.
    """
    pad, scorer = access.own_pad(request, pad_code)
    if side >= len(pad.names):
        raise Http404
    rules, hand = pad.rules, pad.draft or HandEntry()
    meld = list(hand.meld or [0] * rules.sides)
    if request.method == "POST":
        if (total := whole_number(request.POST.get("total", ""))) is None:
            raise Refused("The count didn’t arrive. Please try again.")
        meld[side] = rules.in_full(total)
        services.save_draft(pad=pad, player=scorer, number=None, hand=replace(hand, meld=(*meld,)))
        return redirect(f"{pad.get_absolute_url()}?counted={side}")
    context = counter_context(request.GET, rules.usual)
    context |= {"pad": pad, "name": pad.names[side], "so_far": so_far}
    return render(request, "pad/meld_counter.html", context)


def _line_number(request: Request) -> int | None:
    """The line that the form was drawn for. With none, it is simply the next."""
    if "line" not in request.GET:
        return None
    number = whole_number(request.GET.get("line", ""))
    if not number or number > 10 * services.MOST_LINES:
        raise Http404
    return number


def _refuse(request: Request, pad: Pad, error: str, status: int, field: str = "") -> HttpResponse:
    context = {"error": error, "error_field": field, "is_penalty": "points" in request.POST}
    if request.htmx:
        response = render(request, "pad/_error.html", context | {"pad": pad}, status=status)
        response["Entry-Refused"] = "true"  # any other error may pass, and the script tries again
        return response
    return pages.render_pad(request, pad, request.POST, status, **context)
