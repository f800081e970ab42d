"""Players. The host may hide a name or delete a player; nothing else can be changed."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django.contrib import admin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from games.admin.base import LongList, ModelAdmin, hands_link
from games.models import Player
from games.services import players


def delete_after_commit(going: Iterable[Player]) -> None:
    """The admin deletes inside one transaction, which thousands of games would hold too long."""
    for player in going:
        transaction.on_commit(partial(players.delete_player, player=player))


def hide_names(page: ModelAdmin, request: HttpRequest, whose: QuerySet[Player], hide: bool) -> None:
    count = whose.update(name_hidden=hide)
    effect = (
        "Leaderboards show “A player” until a different name is chosen, and the player is told."
        if hide
        else "Leaderboards show it again."
    )
    page.message_user(
        request, f"{count} name{pluralize(count)} {'hidden' if hide else 'shown'}. {effect}"
    )


@admin.register(Player)
class PlayerAdmin(LongList):
    list_display = ["name", "signs_in_as", "created_at", "name_hidden", "their_hands"]
    list_select_related = ["user"]
    list_filter = ["name_hidden"]
    fields = ["name", "signs_in_as", "name_hidden", "created_at", "their_hands"]
    readonly_fields = ["name", "signs_in_as", "created_at", "their_hands"]
    search_fields = ["name", "user__username", "seats__name"]
    search_help_text = "A player’s name, the one they sign in with, or one they gave at a table."
    actions = ["hide_their_names", "show_their_names"]

    @admin.display(description="hands")
    def their_hands(self, player: Player) -> str:
        return hands_link("player", player.pk)

    def signs_in_as(self, player: Player) -> str | None:
        return player.user.username if player.user else None

    def save_model(self, request: HttpRequest, obj: Player, form: Any, change: bool) -> None:
        if form.has_changed():
            hide_names(self, request, Player.objects.filter(pk=obj.pk), obj.name_hidden)

    @admin.action(description="Hide these players’ names", permissions=["change"])
    def hide_their_names(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        hide_names(self, request, chosen, True)

    @admin.action(description="Show these players’ names", permissions=["change"])
    def show_their_names(self, request: HttpRequest, chosen: QuerySet[Player]) -> None:
        hide_names(self, request, chosen, False)

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perms(["games.delete_player", "auth.delete_user"])

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        listed = [f"{player}, with their account, games and leaderboard places" for player in objs]
        return listed, {"players": len(listed)}, set(), []

    def delete_model(self, request: HttpRequest, obj: Player) -> None:
        delete_after_commit([obj])

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Player]) -> None:
        delete_after_commit(queryset)
