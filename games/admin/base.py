"""What the admin's lists have in common."""

from functools import cached_property
from typing import TYPE_CHECKING, Any

from django.contrib import admin
from django.core.paginator import Paginator
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html

# Both classes are generic only in their type stubs.
if TYPE_CHECKING:
    ModelAdmin = admin.ModelAdmin[Any]
    AnyPaginator = Paginator[Any]
else:
    ModelAdmin = admin.ModelAdmin
    AnyPaginator = Paginator


class ShortCount(AnyPaginator):
    """Counts only so far, since counting a million rows takes longer than showing a page."""

    LIMIT = 10_000

    @cached_property
    def count(self) -> int:
        rows: Any = self.object_list
        return int(rows.order_by().values("pk")[: self.LIMIT].count())


class LongList(ModelAdmin):
    ordering = ["-pk"]
    list_per_page = 50
    paginator = ShortCount
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class ReadOnly(LongList):
    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


def hands_link(parameter: str, value: object) -> str:
    hands = reverse("admin:games_hand_changelist")
    return format_html('<a href="{}?{}={}">Browse</a>', hands, parameter, value)
