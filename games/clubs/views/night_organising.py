"""Card nights, as an organiser runs them."""

from itertools import chain

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.clubs import access, pages
from games.clubs.forms import NightForm, PairForm, PresentForm
from games.clubs.models import CardNight, Club, Member
from games.clubs.pages import by_name
from games.clubs.reports.card_night import NightReport
from games.clubs.services import card_nights, members
from games.services import rate_limits
from games.services.errors import Refused
from games.web import view_helpers
from games.web.forms.fields import first_error
from games.web.identity import Request
from games.web.view_helpers import get_or_post


def _organised(request: Request, club_code: str, night_id: int) -> tuple[Member, CardNight]:
    me = access.organiser(request, club_code)
    return me, get_object_or_404(me.club.nights, pk=night_id)


def _ticks(club: Club, ticked: list[str]) -> list[tuple[Member, bool]]:
    return [(member, str(member.pk) in ticked) for member in by_name(club.current_members)]


def _present(club: Club, form: PresentForm) -> list[int]:
    if not form.is_valid():
        raise Refused(first_error(form))
    added = members.add(club=club, added=form.cleaned_data["names"])
    return [*form.cleaned_data["present"], *added]


@get_or_post
@never_cache
def new(request: Request, club_code: str) -> HttpResponse:
    me, error = access.organiser(request, club_code), ""
    club, form = me.club, NightForm(request.POST, me.club, me.club.rules.seats)
    if request.method == "POST":
        view_helpers.count_use(request, rate_limits.CLUBS)
        try:
            present = _present(club, form)
            chosen = {n: form.cleaned_data[n] for n in ("hands", "is_online", "has_fixed_pairs")}
            night = card_nights.start(club=club, present=present, **chosen)
            if night.has_fixed_pairs:
                return redirect("night-pairs", club.code, night.pk)
            card_nights.draw_round(night=night, number=1)
            return redirect(night)
        except Refused as refusal:
            error = str(refusal)
    context = {
        "ticks": _ticks(club, request.POST.getlist("present")),
        "error": error,
        "hands": request.POST.get("hands", club.rules.seats),
    }
    return pages.render_for(request, me, "card_night/new.html", **context)


@get_or_post
@never_cache
def next_round(request: Request, club_code: str, night_id: int, number: int) -> HttpResponse:
    """Who is here now, and the draw. With `pairs`, it goes on to those instead of drawing."""
    me, night = _organised(request, club_code, night_id)
    if number <= night.rounds.count():  # as after the Back button, or a second tap
        messages.info(request, f"Round {number} is drawn.")
        return redirect(night)
    ticked, error = list(map(str, night.present)), ""
    if request.method == "POST":
        ticked, form = (
            request.POST.getlist("present"),
            PresentForm(request.POST, me.club, night.rules.seats),
        )
        try:
            card_nights.set_present(night=night, present=_present(me.club, form))
            if "pairs" in request.POST:
                return redirect("night-pairs", me.club.code, night.pk)
            card_nights.draw_round(night=night, number=number)
            return redirect(night)
        except Refused as refusal:
            error = str(refusal)
    context = {"night": night, "report": NightReport(night, me), "ticks": _ticks(me.club, ticked)}
    return pages.render_for(request, me, "card_night/next_round.html", error=error, **context)


@get_or_post
@never_cache
def pairs(request: Request, club_code: str, night_id: int) -> HttpResponse:
    me, night = _organised(request, club_code, night_id)
    form, error = PairForm(request.POST, me.club), ""
    if request.method == "POST" and not (error := first_error(form)):
        card_nights.pair(night=night, partners=form.cleaned_data["partners"])
        return redirect(request.path)
    here = {m.pk: m for m, is_here in _ticks(me.club, list(map(str, night.present))) if is_here}
    paired = [[here[one], here[other]] for one, other in night.pairs if {one, other} <= {*here}]
    single = [member for member in here.values() if not any(member in two for two in paired)]
    context = {"night": night, "here": here.values(), "paired": paired, "single": single}
    context |= {"number": night.rounds.count() + 1, "partnered": [*chain(*paired)], "error": error}
    return pages.render_for(request, me, "card_night/pairs.html", **context)


@require_POST
def take_back(request: Request, club_code: str, night_id: int, number: int) -> HttpResponse:
    me, night = _organised(request, club_code, night_id)
    with pages.refusal_as_message(request):
        card_nights.take_back(night=night, number=number)
        return redirect("night-round", me.club.code, night.pk, number)
    return redirect(night)


@require_POST
def end(request: Request, club_code: str, night_id: int) -> HttpResponse:
    _, night = _organised(request, club_code, night_id)
    card_nights.set_over(night=night)
    return redirect(night)
