"""Daily Deals and their results. The host may hide a result; nothing else can be changed."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from games import daily_clock
from games.admin import players
from games.admin.base import LongList, ReadOnly
from games.models import DailyDeal, DailyResult, Player
from games.services import daily_results
from games.templatetags.cards import spread

SECRET = "Secret until an hour after the day ends."  # the host may want a fair try too


@admin.register(DailyDeal)
class DailyDealAdmin(ReadOnly):
    list_display = ["day", "its_par", "its_results"]
    fields = ["day", "its_par", "its_results", "the_cards"]
    change_form_template = "admin/with_cards.html"

    @admin.display(description="results")
    def its_results(self, deal: DailyDeal) -> str:
        listed = reverse("admin:games_dailyresult_changelist")
        return format_html('<a href="{}?deal__day__exact={}">Browse</a>', listed, deal)

    @admin.display(description="par")
    def its_par(self, deal: DailyDeal) -> int | str:
        return SECRET if daily_clock.is_open(deal.day) else deal.par

    def the_cards(self, deal: DailyDeal) -> str:
        if daily_clock.is_open(deal.day):
            return SECRET
        return format_html_join(
            "", '<p class="dealt">{}</p>', ((spread(h),) for h in deal.deal.hands)
        )


@admin.register(DailyResult)
class DailyResultAdmin(LongList):
    list_display = ["player", "deal", "score", "signed_in", "hidden", "their_name"]
    list_select_related = ["player", "deal"]
    list_filter = ["hidden", "signed_in", "started_at"]
    search_fields = ["player__name", "player__user__username"]
    search_help_text = "A player’s name, or the one they sign in with."
    fields = ["player", "their_name", "deal", "started_at", "score", "hidden"]
    readonly_fields = ["player", "their_name", "deal", "started_at", "score"]
    actions = ["hide_results", "show_results", "hide_names", "show_names"]

    def save_model(self, request: HttpRequest, obj: DailyResult, form: Any, change: bool) -> None:
        daily_results.change(result=obj, hidden=obj.hidden)

    @admin.display(description="name")
    def their_name(self, result: DailyResult) -> str:
        page = reverse("admin:games_player_change", args=[result.player_id])
        state, verb = ("Hidden", "Show") if result.player.name_hidden else ("Shown", "Hide")
        return format_html('{}. <a href="{}">{} it</a>', state, page, verb)

    @admin.action(description="Hide these results", permissions=["change"])
    def hide_results(self, request: HttpRequest, chosen: QuerySet[DailyResult]) -> None:
        self._hide_results(request, chosen, True)

    @admin.action(description="Show these results", permissions=["change"])
    def show_results(self, request: HttpRequest, chosen: QuerySet[DailyResult]) -> None:
        self._hide_results(request, chosen, False)

    def _hide_results(
        self, request: HttpRequest, chosen: QuerySet[DailyResult], hide: bool
    ) -> None:
        for result in chosen:
            daily_results.change(result=result, hidden=hide)
        count, done = len(chosen), "hidden" if hide else "shown"
        self.message_user(request, f"{count} result{pluralize(count)} {done}.")

    @admin.action(description="Hide these players’ names", permissions=["change"])
    def hide_names(self, request: HttpRequest, chosen: QuerySet[DailyResult]) -> None:
        players.hide_names(self, request, Player.objects.filter(results__in=chosen), True)

    @admin.action(description="Show these players’ names", permissions=["change"])
    def show_names(self, request: HttpRequest, chosen: QuerySet[DailyResult]) -> None:
        players.hide_names(self, request, Player.objects.filter(results__in=chosen), False)
