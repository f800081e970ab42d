"""Score pads. The host may read or delete them."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils.html import format_html_join

from games.admin.base import ReadOnly
from games.pad.models import Pad
from games.pad.presenters import sheet
from games.pad.presenters.scoreboard import Scoreboard


@admin.register(Pad)
class PadAdmin(ReadOnly):
    list_display = ["__str__", "game", "totals", "scorer", "written_at"]
    fields = ["game", "totals", "scorer", "created_at", "written_at", "its_sheet"]
    list_select_related = ["scorer"]
    search_fields = ["=code", "names", "scorer__name"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Pad]:
        return Pad.objects.prefetch_related("lines")

    def game(self, pad: Pad) -> str:
        return Scoreboard.of(pad).game

    def totals(self, pad: Pad) -> str:
        sides = Scoreboard.of(pad).sides
        return ", ".join(f"{s.name} {s.total}{' (won)' if s.has_won else ''}" for s in sides)

    @admin.display(description="sheet")
    def its_sheet(self, pad: Pad) -> str:
        lines = ((row.written, row.outcome, row.mark) for row in sheet.rows(pad))
        return format_html_join("", "<p>{} <b>{}</b> <i>{}</i></p>", lines)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("pad.delete_pad")
