"""Past hands and their games: to browse, never to edit."""

from collections.abc import Mapping
from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games import daily_clock
from games.admin.base import ReadOnly, hands_link
from games.engine.common_state import NOBODY
from games.engine.result import Outcome
from games.models import Game, Hand, Player, Seat
from games.presenters import descriptions
from games.presenters.table import playback
from games.services import names


class _CatalogFilter(admin.SimpleListFilter):
    """Offers fixed choices, where Django's own filter would scan the table for them."""

    choices_from: Mapping[str, descriptions.Description]

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(value, description.title) for value, description in self.choices_from.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Hand]) -> QuerySet[Hand]:
        wanted = {f"game__{self.parameter_name}": self.value()}
        return queryset.filter(**wanted) if self.value() else queryset


class GameFilter(_CatalogFilter):
    title, parameter_name, choices_from = "game", "preset", descriptions.GAMES


class LevelFilter(_CatalogFilter):
    title, parameter_name, choices_from = "level", "level", descriptions.LEVELS


class MadeFilter(admin.SimpleListFilter):
    title, parameter_name = "made or set", "contract"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("made", "Made"), ("set", "Set")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Hand]) -> QuerySet[Hand]:
        if not self.value():
            return queryset
        outcomes = [
            outcome for outcome in Outcome if outcome.bidder_won == (self.value() == "made")
        ]
        return queryset.filter(outcome__in=outcomes, bid__gt=0)


class PlayerFilter(admin.SimpleListFilter):
    """Lists the newest players, and whoever was picked from the list of players."""

    title, parameter_name = "player", "player"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        newest = Player.objects.order_by("-pk").values_list("pk", flat=True)[:10]
        players = Player.objects.filter(pk__in=[*newest, self._picked])
        return [(str(player.pk), player.name) for player in players]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Hand]) -> QuerySet[Hand]:
        return queryset.filter(game__seats__player=self._picked) if self.value() else queryset

    @property
    def _picked(self) -> int:
        value = self.value() or ""
        return int(value) if value.isdecimal() and len(value) < 18 else 0


@admin.register(Hand)
class HandAdmin(ReadOnly):
    list_display = ["finished_at", "kind", "level", "players", "bid_by", "bid", "trump", "outcome"]
    list_filter = ["finished_at", GameFilter, LevelFilter, "trump", MadeFilter, PlayerFilter]
    search_fields = ["game__code"]
    search_help_text = "A player’s name, the one they sign in with, or a game’s code."
    change_list_template = "admin/hand_list.html"
    change_form_template = "admin/with_cards.html"
    fields = ["game", "number", "finished_at"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Hand]:
        # A hand in play stays secret from the host, who may be one of its players; so does an
        # open shared deal.
        is_old = Q(game__shared_deal=None)
        is_old |= Q(game__shared_deal__last_day__lte=daily_clock.last_closed())
        finished = Hand.objects.filter(is_old, finished_at__isnull=False)
        return finished.select_related("game__shared_deal").prefetch_related("game__seats")

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Hand], search_term: str
    ) -> tuple[QuerySet[Hand], bool]:
        if term := search_term.strip():
            named = Q(name__icontains=term) | Q(player__name__icontains=term)
            named |= Q(player__user__username__icontains=names.folded(term))
            games = Seat.objects.filter(named | Q(game__code=term.lower())).values("game")
            queryset = queryset.filter(game__in=games)
        return queryset, False

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["frame"] = playback.current_frame(context["original"], NOBODY)
        page: HttpResponse = super().render_change_form(request, context, *args, **kwargs)
        return page

    def view_on_site(self, hand: Hand) -> str:
        """The hand's own page is only for those who played it, but its shared link is open."""
        return reverse("shared", args=[hand.pk, hand.share_token])

    @admin.display(description="game")
    def kind(self, hand: Hand) -> str:
        return descriptions.GAMES[hand.game.preset].title

    def level(self, hand: Hand) -> str:
        return hand.game.level.capitalize()

    def players(self, hand: Hand) -> str:
        return ", ".join(seat.name for seat in hand.game.seating)

    def bid_by(self, hand: Hand) -> str | None:
        return None if hand.bidder is None else hand.game.seating[hand.bidder].name


@admin.register(Game)
class GameAdmin(ReadOnly):
    list_display = ["code", "created_at", "preset", "level", "status", "players", "its_hands"]
    list_filter = ["created_at", "status"]
    search_fields = ["=code"]
    view_on_site = False  # a table is only for those who sit at it
    fields = ["code", "created_at", "status", "players", "its_hands", "stored_rules"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Game]:
        return Game.objects.prefetch_related("seats")

    def players(self, game: Game) -> str:
        return ", ".join(seat.name for seat in game.seating)

    @admin.display(description="hands")
    def its_hands(self, game: Game) -> str:
        return hands_link("q", game.code)
