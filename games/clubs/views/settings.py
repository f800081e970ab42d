"""What organisers change about the club itself."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST

from games.clubs import access, pages
from games.clubs.forms import ClubForm
from games.clubs.services import clubs
from games.presenters.descriptions import LEVELS
from games.services import names
from games.web.forms.fields import first_error
from games.web.game_choices import game_choices
from games.web.identity import Request
from games.web.preferences import Preferences
from games.web.view_helpers import get_or_post


@get_or_post
@never_cache
def change(request: Request, club_code: str) -> HttpResponse:
    me, is_posted = access.organiser(request, club_code), request.method == "POST"
    club = me.club
    current = Preferences(rules=club.rules.preset, level=club.level).with_house_rules(club.rules)
    form = ClubForm(request.POST, current)
    if form.is_valid() and is_posted:
        chosen, name = form.preferences, form.cleaned_data["name"]
        clubs.change(club=club, name=name, rules=chosen.game_rules, level=chosen.level)
        return redirect(club)
    context = {
        "name": request.POST.get("name", club.name),
        "games": game_choices(request, form.preferences),
        "chosen_game": form.preferences.game,
        "forms": form.game_options(),
        "levels": LEVELS,
        "level": form.preferences.level,
        "error": first_error(form) if is_posted else "",
    }
    return pages.render_for(request, me, "clubs/settings.html", **context)


@require_POST
def replace_link(request: Request, club_code: str) -> HttpResponse:
    club = access.organiser(request, club_code).club
    clubs.replace_invitation(club=club)
    messages.success(request, "The club has a new link, and the old one no longer works.")
    return redirect(club)


@require_POST
def delete(request: Request, club_code: str) -> HttpResponse:
    club = access.organiser(request, club_code).club
    if names.folded(request.POST.get("name", "")) != names.folded(club.name):
        messages.error(request, "Nothing is deleted. To delete the club, type its name exactly.")
        return redirect("club-settings", club.code)
    clubs.delete(club=club)
    messages.success(request, f"{club} is deleted.")
    return redirect("clubs")
