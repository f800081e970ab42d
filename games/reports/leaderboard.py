"""A day's leaderboard. Ranks come from the day's counts, so their cost doesn't grow with it."""

from collections import Counter
from dataclasses import dataclass
from datetime import date
from functools import cached_property
from itertools import accumulate

from django.db.models import Exists, OuterRef
from django.db.models.functions import Lower

from games.models import Player, SharedCount, SharedDeal, SharedResult
from games.models.shared_deal import BEST_FIRST, RANKED
from games.services import names

PAGE = 25


@dataclass(frozen=True)
class Row:
    rank: int
    name: str
    score: int
    signed_in: bool
    is_mine: bool
    number: int | None  # the player's, where it takes that to tell two of one name apart


@dataclass(frozen=True)
class Leaderboard:
    day: date
    signed_in_only: bool = False

    @cached_property
    def scores(self) -> dict[int, int]:
        """How many players have each score, from the highest down."""
        of = SharedCount.Of.SIGNED_IN_SCORE if self.signed_in_only else SharedCount.Of.SCORE
        return counted(self.day, of)

    @property
    def players(self) -> int:
        return sum(self.scores.values())

    @property
    def pages(self) -> int:
        return max(1, -(-self.players // PAGE))

    def rank(self, score: int) -> int:
        """Equal scores share a rank."""
        return self._ranks.get(score) or 1 + sum(n for s, n in self.scores.items() if s > score)

    def level_with(self, score: int) -> int:
        """How many other players have this score."""
        return self.scores.get(score, 1) - 1

    def percentile(self, score: int) -> int | None:
        """The share of the other players who scored less; None if there are no others."""
        behind = sum(players for other, players in self.scores.items() if other < score)
        return 100 * behind // (self.players - 1) if self.players > 1 else None

    def rows(self, page: int, mine: SharedResult | None = None) -> list[Row]:
        """Return a page, with the reader's own row above or below it if it falls elsewhere."""
        results = self._page(page)
        is_listed = mine and mine.is_ranked and (mine.signed_in or not self.signed_in_only)
        if mine and is_listed and mine not in results:
            results = sorted([*results, mine], key=lambda each: (-(each.score or 0), each.pk))
        numbered = _namesakes([each.player for each in results])
        return [
            Row(
                rank=self.rank(score),
                name=each.player.public_name,
                score=score,
                signed_in=each.signed_in,
                is_mine=each == mine,
                number=each.player_id if each.player_id in numbered else None,
            )
            for each in results
            if (score := each.score) is not None
        ]

    @cached_property
    def _ranks(self) -> dict[int, int]:
        return dict(zip(self.scores, accumulate(self.scores.values(), initial=1), strict=False))

    def _page(self, page: int) -> list[SharedResult]:
        first = (page - 1) * PAGE + 1
        if not (reached := [score for score in self.scores if self._ranks[score] <= first]):
            return []
        score = reached[-1]
        skip = first - self._ranks[score]
        deal = SharedDeal.objects.values("pk").filter(day=self.day)[:1]
        ranked = SharedResult.objects.filter(RANKED, deal=deal, score__lte=score)
        if self.signed_in_only:
            ranked = ranked.filter(signed_in=True)
        # Only ties are skipped over, and in the index alone.
        wanted = ranked.order_by(*BEST_FIRST).values("pk")[skip : skip + PAGE]
        found = SharedResult.objects.filter(pk__in=wanted).select_related("player")
        return list(found.order_by(*BEST_FIRST))


def _namesakes(listed: list[Player]) -> set[int]:
    """Of these players, those who share a name with an account or with another of them."""
    shown = {player for player in listed if not player.name_hidden}
    times = Counter(names.folded(player.name) for player in shown)
    accounts = Player.objects.filter(user__isnull=False).exclude(pk=OuterRef("pk"))
    same_name = accounts.alias(lower=Lower("name")).filter(lower=Lower(OuterRef("name")))
    found = Player.objects.filter(Exists(same_name), pk__in=[player.pk for player in shown])
    on_this_page = (player.pk for player in shown if times[names.folded(player.name)] > 1)
    return {*found.values_list("pk", flat=True), *on_this_page}


def counted(day: date, of: str) -> dict[int, int]:
    counts = SharedCount.objects.filter(deal__day=day, of=of, players__gt=0)
    return dict(counts.order_by("-value").values_list("value", "players"))
