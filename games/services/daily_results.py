"""Changing a Daily Deal's results, with the counts that its leaderboard is read from."""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import F

from games.engine.result import Result
from games.engine.seat_view import SeatView
from games.models import DailyCount, DailyDeal, DailyResult, Game


def record_try(game: Game, day: date, view: SeatView, result: Result) -> None:
    """Signing in can leave a player with two unfinished tries. The first to be finished counts."""
    lock_day(day)
    player = game.seats.get(number=DailyDeal.SEAT).player
    if not player:
        return
    tries = Game.objects.filter(seats__player=player, daily=day, kind=Game.Kind.DAILY)
    if unscored := player.counted_results.filter(deal=day, score=None).first():
        bids = [call.amount for call in view.calls if call.seat == DailyDeal.SEAT]
        score = result.margin(DailyDeal.SEAT)
        change(result=unscored, game=game, score=score, bid=max(bids, default=0))
    tries.filter(result=None).update(kind=Game.Kind.PRACTICE)


def lock_day(day: date) -> None:
    """One change to a day at a time, or two could each hold a count that the other needs."""
    DailyDeal.objects.select_for_update(no_key=True).get(day=day)


@transaction.atomic
def change(*, result: DailyResult, **fields: Any) -> None:
    """The one way to alter a result: it keeps the day's counts in step."""
    lock_day(result.deal_id)
    if current := DailyResult.objects.filter(pk=result.pk).first():
        _count(current, -1)
        for name, value in fields.items():
            setattr(current, name, value)
        current.save()
        _count(current, +1)


@transaction.atomic
def withdraw(*, result: DailyResult) -> None:
    """Take a result off its leaderboard for good."""
    change(result=result, score=None)
    result.delete()


def _count(result: DailyResult, step: int) -> None:
    if not result.is_ranked:
        return
    values = {DailyCount.Of.SCORE: result.score, DailyCount.Of.BID: result.bid}
    if result.signed_in:
        values[DailyCount.Of.SIGNED_IN_SCORE] = result.score
    for of, value in values.items():
        count, _ = DailyCount.objects.get_or_create(deal_id=result.deal_id, of=of, value=value)
        DailyCount.objects.filter(pk=count.pk).update(players=F("players") + step)
