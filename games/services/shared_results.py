"""Changing a shared deal's results, with the counts that a leaderboard is read from."""

from typing import Any

from django.db import transaction
from django.db.models import F, QuerySet

from games.engine.playable_hand import View
from games.engine.result import Result
from games.engine.seat_view import SeatView
from games.models import Game, Player, SharedCount, SharedDeal, SharedResult


def record_try(game: Game, deal: SharedDeal, view: View, result: Result) -> None:
    """Signing in can leave a player with two unfinished tries. The first to be finished counts."""
    lock_deal(deal.pk)
    player = game.seats.get(number=SharedDeal.SEAT).player
    if not player:
        return
    tries = deal.game_set.filter(seats__player=player, kind__in=Game.FIRST_TRIES)
    if unscored := player.counted_results.filter(deal=deal, score=None).first():
        calls = view.calls if isinstance(view, SeatView) else ()
        bids = [call.amount for call in calls if call.seat == SharedDeal.SEAT]
        score = result.one_hand_score(SharedDeal.SEAT)
        change(result=unscored, game=game, score=score, bid=max(bids, default=0))
    tries.filter(result=None).update(kind=Game.Kind.PRACTICE)


def lock_deal(deal_id: int) -> None:
    """One change to a deal at a time, or two could each hold a count that the other needs.

    Its version goes up too, so that standings that were remembered are worked out again.
    """
    SharedDeal.objects.filter(pk=deal_id).update(version=F("version") + 1)


@transaction.atomic
def change(*, result: SharedResult, **fields: Any) -> None:
    """The one way to alter a result: it keeps the deal's counts in step."""
    lock_deal(result.deal_id)
    if current := SharedResult.objects.filter(pk=result.pk).first():
        _count(current, -1)
        for name, value in fields.items():
            setattr(current, name, value)
        current.save()
        _count(current, +1)


@transaction.atomic
def withdraw(*, result: SharedResult) -> None:
    """Take a result off its leaderboard for good."""
    change(result=result, score=None)
    result.delete()


@transaction.atomic
def move(*, results: QuerySet[SharedResult], player: Player) -> None:
    """Give results to another player. A board's standings depend on whose they are."""
    on_boards = results.filter(deal__day=None).order_by("-deal__last_day", "-deal")
    for deal_id in on_boards.values_list("deal", flat=True):
        lock_deal(deal_id)
    results.update(player=player)


def _count(result: SharedResult, step: int) -> None:
    if not result.is_ranked:
        return
    values = {SharedCount.Of.SCORE: result.score, SharedCount.Of.BID: result.bid}
    if result.signed_in:
        values[SharedCount.Of.SIGNED_IN_SCORE] = result.score
    for of, value in values.items():
        count, _ = SharedCount.objects.get_or_create(deal_id=result.deal_id, of=of, value=value)
        SharedCount.objects.filter(pk=count.pk).update(players=F("players") + step)
