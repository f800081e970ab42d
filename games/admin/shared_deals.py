"""Daily Deals and duplicate boards. The host may hide a result, and change nothing else."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from games.admin import players
from games.admin.base import LongList, ReadOnly
from games.models import Player, SharedDeal, SharedResult
from games.services import shared_results
from games.templatetags.cards import spread

SECRET = "Secret until an hour after its last day."  # the host may want a fair try too


@admin.register(SharedDeal)
class SharedDealAdmin(ReadOnly):
    list_display = ["__str__", "last_day", "its_par", "its_results"]
    fields = ["__str__", "last_day", "its_par", "its_results", "the_cards"]
    change_form_template = "admin/with_cards.html"

    @admin.display(description="results")
    def its_results(self, deal: SharedDeal) -> str:
        listed = reverse("admin:games_sharedresult_changelist")
        return format_html('<a href="{}?deal__id__exact={}">Browse</a>', listed, deal.pk)

    @admin.display(description="par")
    def its_par(self, deal: SharedDeal) -> int | str:
        return SECRET if deal.is_open else deal.par

    def the_cards(self, deal: SharedDeal) -> str:
        if deal.is_open:
            return SECRET
        return format_html_join(
            "", '<p class="dealt">{}</p>', ((spread(h),) for h in deal.deal.hands)
        )


@admin.register(SharedResult)
class SharedResultAdmin(LongList):
    list_display = ["player", "deal", "score", "signed_in", "hidden", "their_name"]
    list_select_related = ["player", "deal"]
    list_filter = ["hidden", "signed_in", "started_at"]
    search_fields = ["player__name", "player__user__username"]
    search_help_text = "A player’s name, or the one they sign in with."
    fields = ["player", "their_name", "deal", "started_at", "score", "hidden"]
    readonly_fields = ["player", "their_name", "deal", "started_at", "score"]
    actions = ["hide_results", "show_results", "hide_names", "show_names"]

    def save_model(self, request: HttpRequest, obj: SharedResult, form: Any, change: bool) -> None:
        shared_results.change(result=obj, hidden=obj.hidden)

    @admin.display(description="name")
    def their_name(self, result: SharedResult) -> str:
        page = reverse("admin:games_player_change", args=[result.player_id])
        state, verb = ("Hidden", "Show") if result.player.name_hidden else ("Shown", "Hide")
        return format_html('{}. <a href="{}">{} it</a>', state, page, verb)

    @admin.action(description="Hide these results", permissions=["change"])
    def hide_results(self, request: HttpRequest, chosen: QuerySet[SharedResult]) -> None:
        self._hide_results(request, chosen, True)

    @admin.action(description="Show these results", permissions=["change"])
    def show_results(self, request: HttpRequest, chosen: QuerySet[SharedResult]) -> None:
        self._hide_results(request, chosen, False)

    def _hide_results(
        self, request: HttpRequest, chosen: QuerySet[SharedResult], hide: bool
    ) -> None:
        for result in chosen:
            shared_results.change(result=result, hidden=hide)
        count, done = len(chosen), "hidden" if hide else "shown"
        self.message_user(request, f"{count} result{pluralize(count)} {done}.")

    @admin.action(description="Hide these players’ names", permissions=["change"])
    def hide_names(self, request: HttpRequest, chosen: QuerySet[SharedResult]) -> None:
        players.hide_names(self, request, Player.objects.filter(results__in=chosen), True)

    @admin.action(description="Show these players’ names", permissions=["change"])
    def show_names(self, request: HttpRequest, chosen: QuerySet[SharedResult]) -> None:
        players.hide_names(self, request, Player.objects.filter(results__in=chosen), False)
