"""Daily Deals and their results. The host may hide a result; nothing else can be changed."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join

from games import days
from games.admin.shared import LongList, ReadOnly
from games.models import DailyDeal, DailyResult, Player
from games.services import results
from games.templatetags.cards import spread


@admin.register(DailyDeal)
class DailyDealAdmin(ReadOnly):
    list_display = ["day", "par", "its_results"]
    fields = ["day", "par", "its_results", "the_cards"]
    change_form_template = "admin/with_cards.html"

    @admin.display(description="results")
    def its_results(self, deal: DailyDeal) -> str:
        listed = reverse("admin:games_dailyresult_changelist")
        return format_html('<a href="{}?deal__day__exact={}">Browse</a>', listed, deal)

    def the_cards(self, deal: DailyDeal) -> str:
        if days.is_open(deal.day):  # the host may want a fair try too
            return "Secret until an hour after the day ends."
        return format_html_join(
            "", '<p class="dealt">{}</p>', ((spread(h),) for h in deal.deal.hands)
        )


@admin.register(DailyResult)
class DailyResultAdmin(LongList):
    list_display = ["player", "deal", "score", "signed_in", "hidden", "name_hidden"]
    list_select_related = ["player", "deal"]
    list_filter = ["hidden", "signed_in", "started_at"]
    search_fields = ["player__name"]
    fields = ["player", "deal", "started_at", "score", "hidden"]
    readonly_fields = ["player", "deal", "started_at", "score"]
    actions = ["hide_results", "show_results", "hide_names", "show_names"]

    def save_model(self, request: HttpRequest, obj: DailyResult, form: Any, change: bool) -> None:
        results.change(result=obj, hidden=obj.hidden)

    @admin.display(boolean=True)
    def name_hidden(self, result: DailyResult) -> bool:
        return result.player.name_hidden

    @admin.action(description="Hide these results", permissions=["change"])
    def hide_results(self, request: HttpRequest, chosen: QuerySet[DailyResult]) -> None:
        for result in chosen:
            results.change(result=result, hidden=True)

    @admin.action(description="Show these results", permissions=["change"])
    def show_results(self, request: HttpRequest, chosen: QuerySet[DailyResult]) -> None:
        for result in chosen:
            results.change(result=result, hidden=False)

    @admin.action(description="Hide these players’ names", permissions=["change"])
    def hide_names(self, request: HttpRequest, chosen: QuerySet[DailyResult]) -> None:
        Player.objects.filter(results__in=chosen).update(name_hidden=True)

    @admin.action(description="Show these players’ names", permissions=["change"])
    def show_names(self, request: HttpRequest, chosen: QuerySet[DailyResult]) -> None:
        Player.objects.filter(results__in=chosen).update(name_hidden=False)
