"""Clubs, their results, events and card nights. The host may name an organiser or delete a club."""

from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join

from games.admin.base import LongList, ReadOnly
from games.clubs.models import CardNight, Club, Event, Member, Table
from games.clubs.reports.table_rows import side_names
from games.clubs.services import clubs
from games.presenters.rulebook import Rulebook


@admin.register(Club)
class ClubAdmin(ReadOnly):
    list_display = ["name", "game", "created_at", "browse"]
    fields = ["name", "game", "level", "created_at", "browse"]
    search_fields = ["name", "members__name"]
    view_on_site = False  # a club is only for its members

    def game(self, club: Club) -> str:
        return Rulebook(club.rules).in_brief

    def browse(self, club: Club) -> str:
        lists = {"member": "Members", "table": "Games", "event": "Events", "cardnight": "Nights"}
        links = ((reverse(f"admin:clubs_{m}_changelist"), club.pk, lists[m]) for m in lists)
        return format_html_join(", ", '<a href="{}?club__id__exact={}">{}</a>', links)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("clubs.delete_club")

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        listed = [f"{club}, with its members, results, events and card nights" for club in objs]
        return listed, {"clubs": len(listed)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Club) -> None:
        clubs.delete(club=obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Club]) -> None:
        for club in queryset:
            clubs.delete(club=club)


@admin.register(Member)
class MemberAdmin(LongList):
    """For a club whose only organiser has lost their browser."""

    list_display = ["name", "club", "status", "is_organiser", "joined_at"]
    fields = ["name", "club", "status", "player", "joined_at", "is_organiser"]
    readonly_fields = ["name", "club", "status", "player", "joined_at"]
    search_fields = ["name", "club__name"]
    view_on_site = False

    def save_model(self, request: HttpRequest, obj: Member, form: Any, change: bool) -> None:
        obj.save(update_fields=["is_organiser"])


@admin.register(Table)
class TableAdmin(ReadOnly):
    list_display = ["club", "title", "score", "finished_at", "is_struck"]
    fields = ["club", "title", "score", "season", "finished_at", "is_struck", "game", "pad"]

    def score(self, table: Table) -> str:
        sides = zip(side_names(table, table.club), table.points, strict=False)
        return ", ".join(f"{name} {points}" for name, points in sides)


@admin.register(Event)
class EventAdmin(ReadOnly):
    """It shows no cards. Those are under Shared deals, once an event has closed."""

    list_display = ["last_day", "club", "game", "board_count"]
    fields = ["last_day", "club", "game", "board_count"]
    list_select_related = ["club"]
    view_on_site = False

    def game(self, event: Event) -> str:
        return Rulebook(event.rules).title


@admin.register(CardNight)
class CardNightAdmin(ReadOnly):
    list_display = ["day", "club", "is_online", "is_over"]
    fields = ["day", "club", "is_online", "has_fixed_pairs", "is_over"]
    view_on_site = False
