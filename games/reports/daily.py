"""One day of the Daily Deal, as one reader may see it."""

from dataclasses import dataclass
from datetime import date, timedelta
from functools import cached_property

from django.contrib.humanize.templatetags.humanize import ordinal

from games import daily_clock
from games.models import Player, SharedCount, SharedDeal, SharedResult
from games.presenters.chart import Chart, histogram
from games.reports.leaderboard import Leaderboard, counted

BIDS_LISTED = 6


@dataclass(frozen=True)
class BidShare:
    amount: int  # 0 for those who never bid
    percent: int
    is_mine: bool


@dataclass(frozen=True)
class Day:
    day: date
    reader: Player | None

    @cached_property
    def deal(self) -> SharedDeal | None:
        return SharedDeal.objects.filter(day=self.day).first()

    @cached_property
    def result(self) -> SharedResult | None:
        if not self.reader:
            return None
        results = self.reader.counted_results.filter(deal__day=self.day)
        return results.select_related("game", "player").first()

    @cached_property
    def board(self) -> Leaderboard:
        return Leaderboard(self.day)

    @property
    def is_today(self) -> bool:
        return self.day == daily_clock.today()

    @property
    def score(self) -> int | None:
        return self.result.score if self.result else None

    @property
    def under_way(self) -> bool:
        """Whether the reader has a try that can still count."""
        return bool(self.result) and self.score is None and daily_clock.is_open(self.day)

    @cached_property
    def revealed(self) -> bool:
        return self.score is not None or not daily_clock.is_open(self.day)

    @property
    def time_left(self) -> str:
        return spoken(daily_clock.time_left(self.day))

    @property
    def time_to_finish(self) -> str:
        return spoken(daily_clock.time_left(self.day) + daily_clock.GRACE)

    @property
    def rank(self) -> int | None:
        is_ranked = self.result and self.result.is_ranked
        return self.board.rank(self.score) if is_ranked and self.score is not None else None

    @property
    def percentile(self) -> int | None:
        return self.board.percentile(self.score) if self.rank and self.score is not None else None

    @property
    def level_with(self) -> int:
        return self.board.level_with(self.score) if self.rank and self.score is not None else 0

    @property
    def place(self) -> str:
        """As in "2nd" or "joint 1st"."""
        return f"{'joint ' if self.level_with else ''}{ordinal(self.rank)}"

    @property
    def over_par(self) -> int:
        return self.score - self.deal.par if self.deal and self.score is not None else 0

    @property
    def chart(self) -> Chart | None:
        if not self.deal or not self.board.scores:
            return None
        mark = self.deal.par if self.score is None else self.score
        return histogram(self.board.scores, mark=mark)

    @cached_property
    def bids(self) -> list[BidShare]:
        """The commonest of the highest bids that players made, and the reader's."""
        counts = counted(self.day, SharedCount.Of.BID)
        mine = self.result.bid if self.result and self.result.is_ranked else None
        common = sorted(counts, key=lambda bid: (bid != mine, -counts[bid]))[:BIDS_LISTED]
        total = sum(counts.values())
        return [BidShare(b, round(100 * counts[b] / total), b == mine) for b in sorted(common)]

    @cached_property
    def streak(self) -> int:
        """Days in a row finished, up to this one. A day that is not over yet breaks nothing."""
        if not self.reader:
            return 0
        finished = self.reader.results.filter(score__isnull=False, deal__day__lte=self.day)
        played = set(finished.values_list("deal__day", flat=True))
        last = self.day
        while last not in played and daily_clock.is_open(last):
            last -= daily_clock.ONE_DAY
        return next(
            n for n in range(len(played) + 1) if last - n * daily_clock.ONE_DAY not in played
        )

    @property
    def share_text(self) -> str:
        """A line to share, which gives away no card and no bid."""
        against_par = f"{abs(self.over_par)} {'ahead of' if self.over_par > 0 else 'behind'} par"
        parts = [f"{self.score:+}", against_par if self.over_par else "level with par"]
        if self.rank:
            parts.append(f"{self.place} of {self.board.players}")
        if self.streak > 1:
            parts.append(f"{self.streak} days running")
        return f"Pinochle Daily Deal, {self.day.day} {self.day:%B}: {', '.join(parts)}."


def spoken(span: timedelta) -> str:
    hours, minutes = divmod(max(1, int(span.total_seconds()) // 60), 60)
    parts = (("hour", hours), ("minute", minutes))
    return " ".join(f"{count} {unit}{'s' if count > 1 else ''}" for unit, count in parts if count)
