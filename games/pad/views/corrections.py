"""Correcting or removing a line, and changing the names or the dealer."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.engine.typed_numbers import whole_number
from games.pad import access, pages, services
from games.pad.forms import hand, penalty
from games.pad.forms.sides import RenameForm
from games.pad.presenters import sheet
from games.pad.scoring.entries import Penalty
from games.services.errors import Refused
from games.web.forms.fields import first_error
from games.web.identity import Request
from games.web.view_helpers import get_or_post


@get_or_post
@never_cache
def correct(request: Request, pad_code: str, number: int) -> HttpResponse:
    pad, scorer = access.own_pad(request, pad_code)
    line = get_object_or_404(pad.lines, number=number)
    entry, error, status = line.entry, "", 200
    form: penalty.PenaltyForm | hand.HandForm
    if isinstance(entry, Penalty):
        form = penalty.PenaltyForm(request.POST, pad.rules)
        typed = penalty.as_typed(entry, pad.rules)
    else:
        form = hand.HandForm(request.POST, pad.rules, pad.names)
        typed = hand.as_typed(entry, pad.rules)
    if request.method == "POST":
        typed, error, status = request.POST, first_error(form), 400
        if not error:
            seen = whole_number(request.GET.get("versions", "")) or 0
            try:
                services.correct(line=line, player=scorer, versions_seen=seen, entry=form.entry)
                return redirect(pad)
            except Refused as refusal:
                error, status = str(refusal), 409
    context = pages.fields_context(pad, typed) | {
        "pad": pad,
        "row": next(row for row in sheet.rows(pad) if row.line == number),
        "versions": len(line.versions),
        "is_penalty": isinstance(entry, Penalty),
        "error": error,
    }
    return render(request, "pad/correct.html", context, status=status)


@require_POST
def remove(request: Request, pad_code: str, number: int, is_removed: bool) -> HttpResponse:
    pad, scorer = access.own_pad(request, pad_code)
    line = get_object_or_404(pad.lines, number=number)
    services.set_removed(line=line, player=scorer, is_removed=is_removed)
    if is_removed:
        moved = "" if isinstance(line.entry, Penalty) else " The deal has gone back one player."
        messages.success(request, f"That line no longer counts, unless you put it back.{moved}")
    return redirect(pad)


@get_or_post
@never_cache
def names(request: Request, pad_code: str) -> HttpResponse:
    pad, scorer = access.own_pad(request, pad_code)
    form, is_posted = RenameForm(request.POST, pad), request.method == "POST"
    if is_posted and form.is_valid():
        dealers = form.cleaned_data["dealers"]
        chosen = whole_number(request.POST.get("dealer", ""))
        place = (pad.dealer if chosen is None else chosen) % len(pad.dealers)
        # The dealer was chosen from the old order, and may have moved in the new one.
        dealer = dealers.index(pad.dealers[place]) if pad.dealers[place] in dealers else place
        sides = form.cleaned_data["name"]
        services.rename(pad=pad, player=scorer, names=sides, dealers=dealers, dealer=dealer)
        return redirect(pad)
    typed = request.POST.getlist("name")
    context = {
        "pad": pad,
        "names": typed if len(typed) == len(pad.names) else pad.names,
        "dealers": request.POST.get("dealers", ", ".join(pad.dealers)),
        "error": first_error(form) if is_posted else "",
    }
    return render(request, "pad/names.html", context, status=400 if is_posted else 200)
