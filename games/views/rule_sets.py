"""Named rules: the list, the page that a link opens, and saving, copying and deleting."""

from dataclasses import replace

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.models import RuleSet
from games.presenters import descriptions
from games.presenters.rulebook import Rulebook
from games.services import rate_limits, rule_sets
from games.services.errors import Refused
from games.web import identity, links, view_helpers
from games.web.forms.fields import first_error
from games.web.forms.settings import RuleSetForm, SettingsForm
from games.web.identity import Request
from games.web.preferences import Preferences
from games.web.view_helpers import get_or_post


@require_safe
@never_cache
def own(request: Request) -> HttpResponse:
    kept = RuleSet.of(identity.current_player(request))
    rows = [(each, Rulebook(each.rules)) for each in kept]
    return render(request, "rule_sets/list.html", {"rows": rows})


@require_safe
@never_cache
def page(request: Request, set_code: str) -> HttpResponse:
    rule_set = get_object_or_404(RuleSet, code=set_code)
    book = Rulebook(rule_set.rules)
    context = {
        "rule_set": rule_set,
        "book": book,
        "rules": book.spoken,
        "is_own": rule_set.player == identity.current_player(request),
        "link": links.for_others(request, "rule-set", set_code),
    }
    return render(request, "rule_sets/page.html", context)


@get_or_post
@never_cache
def new(request: Request) -> HttpResponse:
    current = replace(Preferences.for_next_game(request), rule_set_code="")
    if request.method != "POST" or "title" not in request.POST:  # as from the settings page
        return _form_page(request, SettingsForm(request.POST, current))
    form = RuleSetForm(request.POST, current)
    if form.is_valid():
        view_helpers.count_use(request, rate_limits.RULE_SETS)
        player, rules = identity.player_or_new_guest(request), form.preferences.game_rules
        try:
            return redirect(
                rule_sets.create(player=player, title=form.cleaned_data["title"], rules=rules)
            )
        except Refused as refusal:
            form.add_error("title", str(refusal))
    return _form_page(request, form)


@get_or_post
@never_cache
def change(request: Request, set_code: str) -> HttpResponse:
    rule_set = get_object_or_404(RuleSet, code=set_code)
    if rule_set.player != identity.current_player(request):
        raise PermissionDenied("These rules are someone else’s. Keep a copy, and change that.")
    current = Preferences(rules=rule_set.rules.preset).with_house_rules(rule_set.rules)
    if request.method != "POST":
        return _form_page(request, SettingsForm({}, current), rule_set)
    form = RuleSetForm(request.POST, current)
    if form.is_valid():
        title, rules = form.cleaned_data["title"], form.preferences.game_rules
        try:
            rule_sets.change(rule_set=rule_set, title=title, rules=rules)
            return redirect(rule_set)
        except Refused as refusal:
            form.add_error("title", str(refusal))
    return _form_page(request, form, rule_set)


@require_POST
def keep(request: Request, set_code: str) -> HttpResponse:
    original = get_object_or_404(RuleSet, code=set_code)
    view_helpers.count_use(request, rate_limits.RULE_SETS)
    copy = rule_sets.keep_copy(player=identity.player_or_new_guest(request), original=original)
    messages.success(request, "These rules are now yours too. You’ll find them on the home page.")
    return redirect(copy)


@require_POST
def delete(request: Request, set_code: str) -> HttpResponse:
    if player := identity.current_player(request):
        rule_sets.delete(player=player, code=set_code)
    return redirect("rule-sets")


def _form_page(
    request: Request, form: SettingsForm, rule_set: RuleSet | None = None
) -> HttpResponse:
    error = first_error(form)
    context = {
        "rule_set": rule_set,
        "title": request.POST.get("title", rule_set.title if rule_set else ""),
        "games": descriptions.GAMES,
        "chosen_game": form.preferences.rules,
        "forms": form.game_options(),
        "error": error,
    }
    return render(request, "rule_sets/form.html", context, status=400 if error else 200)
