"""Adding a guest's play to an account, when they sign up or sign in."""

from datetime import date
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q

from games import daily_clock
from games.models import DailyResult, Game, Player, Seat
from games.services import batches, daily_results, names, rule_sets
from games.services.player_signals import guest_merging


class DoubleTry(NamedTuple):
    """A Daily Deal that both the guest and the account had tried."""

    day: date
    score: int | None  # of the try that counts; None if neither is finished


def merge_guest(*, user: User, guest: Player | None) -> list[DoubleTry]:
    """Move all that the guest had to the account. The guest's cookie stops working."""
    with transaction.atomic():
        User.objects.select_for_update().get(pk=user.pk)  # two browsers may sign in at once
        player = Player.objects.filter(user=user).first()
        if not player:
            _adopt(user, guest)
    return _merge(guest, player) if player and guest and guest != player else []


def _locked(guest: Player) -> Player | None:
    return Player.objects.select_for_update().filter(pk=guest.pk, user=None).first()


def _adopt(user: User, guest: Player | None) -> None:
    player = (guest and _locked(guest)) or Player(name=names.friendly_name())
    player.user, player.token_hash = user, None
    player.save()
    _mark_signed_in(player)


def _mark_signed_in(player: Player) -> None:
    """Only on open days, since a closed day's leaderboards never change."""
    for result in player.results.filter(deal__gt=daily_clock.last_closed(), signed_in=False):
        daily_results.change(result=result, signed_in=True)


def _merge(guest: Player, player: Player) -> list[DoubleTry]:
    """The bulk moves in batches. If that is cut short, the next sign-in moves the rest."""
    found: list[DoubleTry] = []

    def tried_by_both() -> list[int]:
        both = guest.counted_results.filter(deal__in=player.results.values("deal"))
        return list(both.order_by("-deal").values_list("pk", flat=True))

    def settle(ids: list[int]) -> None:
        for result in guest.results.filter(pk__in=ids).order_by("-deal"):
            found.append(_settle(result, player))

    batches.run(settle, tried_by_both())
    with transaction.atomic():
        if not _locked(guest):  # a second tap got there first
            return found
        settle(tried_by_both())
        guest.results.update(player=player)
        rule_sets.move_all(guest=guest, player=player)
        guest_merging.send(Player, guest=guest, player=player)
        _mark_signed_in(player)
        _move_seats(guest, player)
    return found


def _settle(guests: DailyResult, player: Player) -> DoubleTry:
    """Of two tries at one deal, the one finished first counts, and the other becomes practice."""
    day = guests.deal_id
    daily_results.lock_day(day)
    both = DailyResult.objects.filter(
        Q(pk=guests.pk) | Q(player=player), deal=day, superseded=False
    )
    first, *others = sorted(both, key=lambda each: (each.score is None, each.game.played_at))
    for other in others:
        if other.score is not None and not daily_clock.is_open(day):
            DailyResult.objects.filter(pk=other.pk).update(player=player, superseded=True)
        else:
            daily_results.withdraw(result=other)
    DailyResult.objects.filter(pk=first.pk).update(player=player)
    theirs = Game.objects.filter(daily=day, seats__player__in=[guests.player_id, player.pk])
    if first.score is not None:
        theirs.exclude(pk=first.game_id).update(kind=Game.Kind.PRACTICE)
    # The seats move now too, so that a try and its result never have different owners.
    Seat.objects.filter(game__daily=day, player=guests.player_id).update(player=player)
    return DoubleTry(day, first.score)


def _move_seats(guest: Player, player: Player) -> None:
    # A seat at a table where the account sits too is someone else's, on a shared device. It stays
    # as it is, for them to take back by its link or with approval.
    shared = list(guest.seats.filter(game__seats__player=player).values_list("pk", flat=True))
    guest.seats.exclude(pk__in=shared).update(player=player)
    if shared:
        Player.objects.filter(pk=guest.pk).update(token_hash=None)
    else:
        guest.delete()
