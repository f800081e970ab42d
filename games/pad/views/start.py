"""Starting a pad, a rematch, and a player's list of pads."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.pad import access, services
from games.pad.forms.sides import MOST_SIDES, NewPadForm
from games.pad.models import Pad
from games.pad.presenters.scoreboard import Scoreboard
from games.services import rate_limits
from games.web import identity, view_helpers
from games.web.forms.fields import first_error
from games.web.game_choices import game_choices
from games.web.identity import Request
from games.web.preferences import Preferences

PADS_A_PAGE = 20
FOUR_SIDES = (
    "This pad has four sides, each for itself. "
    "If you are two pairs, start another, with partners in one box: “Ann & Bob”."
)


@require_safe
@never_cache
def front_page(request: Request) -> HttpResponse:
    latest = _own_pads(request).first()
    form = NewPadForm({"rules": request.GET.get("rules")}, Preferences.for_next_game(request))
    form.full_clean()
    return _form_page(request, form, latest=latest, board=latest and Scoreboard.of(latest))


@require_POST
def new(request: Request) -> HttpResponse:
    form = NewPadForm(request.POST, Preferences.of(request))
    if not form.is_valid():
        return _form_page(request, form, error=first_error(form))
    view_helpers.count_use(request, rate_limits.GAMES)
    pad = services.start(
        player=identity.player_or_new_guest(request),
        rules=form.preferences.game_rules,
        names=form.cleaned_data["name"],
        trick_total=form.cleaned_data["trick_total"],
        form_key=view_helpers.form_key(request),
    )
    if pad.rules.usual.has_partners and len(pad.names) == len(pad.dealers) == MOST_SIDES:
        messages.info(request, FOUR_SIDES)
    return redirect(pad)


def _form_page(request: Request, form: NewPadForm, **more: object) -> HttpResponse:
    context = {
        "names": [*request.POST.getlist("name"), *[""] * MOST_SIDES][:MOST_SIDES],
        "games": game_choices(request, form.preferences),
        "chosen_game": form.preferences.game,
        "forms": form.game_options(),
    }
    return render(request, "pad/new.html", context | more, status=400 if "error" in more else 200)


@require_POST
def again(request: Request, pad_code: str) -> HttpResponse:
    pad, scorer = access.own_pad(request, pad_code)
    view_helpers.count_use(request, rate_limits.GAMES)
    return redirect(services.start_rematch(pad=pad, player=scorer))


@require_safe
@never_cache
def own(request: Request) -> HttpResponse:
    page = Paginator(_own_pads(request), PADS_A_PAGE).get_page(request.GET.get("page"))
    context = {"page": page, "pads": [(pad, Scoreboard.of(pad)) for pad in page]}
    return render(request, "pad/list.html", context)


@require_POST
def delete(request: Request, pad_code: str) -> HttpResponse:
    """With no such pad on the player's list there is nothing to do, as after a first tap."""
    player = identity.current_player(request)
    if player and (pad := player.pads.filter(code=pad_code).first()):
        services.give_up(pad=pad, player=player)
        messages.success(request, "That score pad is deleted.")
    return redirect("pads")


def _own_pads(request: Request) -> QuerySet[Pad]:
    player = identity.current_player(request)
    pads = player.pads.all() if player else Pad.objects.none()
    return pads.prefetch_related("lines").order_by("-written_at")
