"""Named rules. The host may read or delete them."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games.admin.base import ReadOnly
from games.models import RuleSet
from games.presenters.rulebook import Rulebook


@admin.register(RuleSet)
class RuleSetAdmin(ReadOnly):
    list_display = ["title", "game", "player", "saved_at"]
    fields = ["title", "game", "player", "saved_at"]
    list_select_related = ["player"]
    search_fields = ["title", "=code", "player__name"]

    def game(self, rule_set: RuleSet) -> str:
        return Rulebook(rule_set.rules).in_brief

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return request.user.has_perm("games.delete_ruleset")
