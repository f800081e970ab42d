"""Storing what a finished hand counts toward: statistics, or a Daily Deal's leaderboard."""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import F

from games.engine.cards import Cards
from games.engine.meld import best_meld
from games.engine.result import Result
from games.engine.rules import PRESETS
from games.engine.seat_view import SeatView
from games.models import DailyCount, DailyDeal, DailyResult, Game, Hand, HandPlayed


def aces_and_meld(cards: Cards, preset: str) -> tuple[int, int]:
    """Return a hand's aces and meld. House rules are left out, so that hands can be compared."""
    return sum(card[0] == "A" for card in cards), best_meld(cards, PRESETS[preset]).points


def record(*, hand: Hand, view: SeatView, result: Result) -> None:
    """For the transaction that finishes a hand. `hand.game` must be as it was read before it."""
    game = hand.game
    if not game.is_one_hand:
        _record_statistics(hand, view, result)
    elif game.is_practice:
        Game.objects.filter(pk=game.pk).update(kind=Game.Kind.PRACTICE)
    elif game.daily_id:
        _record_try(game, game.daily_id, view, result)


def _record_try(game: Game, day: date, view: SeatView, result: Result) -> None:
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


def _record_statistics(hand: Hand, view: SeatView, result: Result) -> None:
    rows = []
    for seat in hand.game.seats.filter(player__isnull=False, stand_in=False):
        if hand.stood_in >> seat.number & 1:
            continue
        aces, dealt_meld = aces_and_meld(hand.deal.hands[seat.number], view.rules.preset)
        had_the_bid = seat.number == view.bidder and not result.outcome.is_void
        melded = had_the_bid if view.rules.only_bidder_melds else bool(view.trump)
        rows.append(
            HandPlayed(
                seat=seat,
                hand=hand,
                aces=aces,
                dealt_meld=dealt_meld,
                meld=view.melds[seat.number].points if melded else None,
                made=result.outcome.bidder_won if had_the_bid else None,
                points=result.points[view.rules.side(seat.number)],
                hinted=bool(hand.hinted >> seat.number & 1),
            )
        )
    HandPlayed.objects.bulk_create(rows)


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
