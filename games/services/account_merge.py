"""Adding a guest's play to an account, when they sign up or sign in."""

from datetime import date
from typing import NamedTuple

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q

from games import daily_clock
from games.models import Game, Player, Seat, SharedResult
from games.services import batches, names, rule_sets, shared_results
from games.services.player_signals import guest_merging, guest_signing_in

_LATEST_FIRST = ("-deal__last_day", "-deal")


class DoubleTry(NamedTuple):
    """A shared deal that both the guest and the account had tried."""

    day: date | None  # if it is a Daily Deal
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
    """Only on open deals, since a closed one's leaderboards never change."""
    still_open = player.results.filter(deal__last_day__gt=daily_clock.last_closed())
    for result in still_open.filter(signed_in=False).order_by(*_LATEST_FIRST):
        shared_results.change(result=result, signed_in=True)


def _merge(guest: Player, player: Player) -> list[DoubleTry]:
    """The bulk moves in batches. If that is cut short, the next sign-in moves the rest."""
    found: list[DoubleTry] = []

    def tried_by_both() -> list[int]:
        both = guest.counted_results.filter(deal__in=player.results.values("deal"))
        return list(both.order_by(*_LATEST_FIRST).values_list("pk", flat=True))

    def settle(ids: list[int]) -> None:
        for result in guest.results.filter(pk__in=ids).order_by(*_LATEST_FIRST):
            found.append(_settle(result, player))

    guest_signing_in.send(Player, guest=guest, player=player)
    batches.run(settle, tried_by_both())
    with transaction.atomic():
        if not _locked(guest):  # a second tap got there first
            return found
        settle(tried_by_both())
        shared_results.move(results=guest.results.all(), player=player)
        rule_sets.move_all(guest=guest, player=player)
        guest_merging.send(Player, guest=guest, player=player)
        _mark_signed_in(player)
        _move_seats(guest, player)
    return found


def _settle(guests: SharedResult, player: Player) -> DoubleTry:
    """Of two tries at one deal, the one finished first counts, and the other becomes practice."""
    deal = guests.deal
    shared_results.lock_deal(deal.pk)
    both = SharedResult.objects.filter(
        Q(pk=guests.pk) | Q(player=player), deal=deal, superseded=False
    )
    first, *others = sorted(both, key=lambda each: (each.score is None, each.game.played_at))
    for other in others:
        if other.score is not None and not deal.is_open:
            SharedResult.objects.filter(pk=other.pk).update(player=player, superseded=True)
        else:
            shared_results.withdraw(result=other)
    SharedResult.objects.filter(pk=first.pk).update(player=player)
    theirs = deal.game_set.filter(seats__player__in=[guests.player_id, player.pk])
    if first.score is not None:
        theirs.exclude(pk=first.game_id).update(kind=Game.Kind.PRACTICE)
    # The seats move now too, so that a try and its result never have different owners.
    Seat.objects.filter(game__shared_deal=deal, player=guests.player_id).update(player=player)
    return DoubleTry(deal.day, first.score)


def _move_seats(guest: Player, player: Player) -> None:
    # A seat at a table where the account sits too is someone else's, on a shared device. It stays
    # as it is, for them to take back by its link or with approval.
    shared = list(guest.seats.filter(game__seats__player=player).values_list("pk", flat=True))
    guest.seats.exclude(pk__in=shared).update(player=player)
    if shared:
        Player.objects.filter(pk=guest.pk).update(token_hash=None)
    else:
        guest.delete()
