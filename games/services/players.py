"""Players: guests, who are known by a cookie, and the accounts that they may become."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction

from games.models import Game, Player, quick
from games.services import names, results, seating

COOKIE_AGE = timedelta(days=400)  # the most that browsers allow; opening a table renews it


def new_token() -> str:
    return secrets.token_hex(24)


def create_guest(token: str = "") -> tuple[Player, str]:
    """Return a guest and their cookie's secret. A token given out beforehand makes just one."""
    token = (
        token
        if len(token) == len(new_token()) and token.isascii() and token.isalnum()
        else new_token()
    )
    named = {"name": names.friendly_name()}
    return Player.objects.get_or_create(token_hash=_hashed(token), defaults=named)[0], token


def find_guest(token: str) -> Player | None:
    return next(iter(quick.where(Player, token_hash=_hashed(token))), None)


@transaction.atomic
def rename(*, player: Player, name: str) -> None:
    """Friends go on knowing a player by the name given at their table."""
    player.name = names.clean_name(name)
    player.save(update_fields=["name"])
    player.seats.exclude(game__kind=Game.Kind.FRIENDS).update(name=player.name)


@transaction.atomic
def sign_up(*, guest: Player | None, name: str, password: str, email: str) -> User:
    user = User.objects.create_user(names.folded(name), email, password, first_name=name)
    rename(player=carry_over(user=user, guest=guest), name=name)
    return user


def keep_preferences(*, player: Player, text: str) -> None:
    Player.objects.filter(pk=player.pk, user__isnull=False).update(preferences=text)


def change_email(*, user: User, email: str) -> None:
    User.objects.filter(pk=user.pk).update(email=email)


@transaction.atomic
def carry_over(*, user: User, guest: Player | None) -> Player:
    """Return an account's player, now holding all that the guest had. The guest's cookie dies."""
    User.objects.select_for_update().get(pk=user.pk)  # two browsers may sign in at once
    guest = guest and Player.objects.select_for_update().filter(pk=guest.pk, user=None).first()
    player = Player.objects.filter(user=user).first()
    if not player:
        player = guest or Player(name=names.friendly_name())
        player.user, player.token_hash = user, None
        player.save()
        for result in player.results.all():
            results.change(result=result, signed_in=True)
    elif guest:
        _merge(guest, player)
    return player


def _merge(guest: Player, player: Player) -> None:
    for result in guest.results.all():
        rival = player.results.filter(deal=result.deal_id).first()
        if rival and rival.started_at <= result.started_at:
            results.withdraw(result=result)
            continue
        if rival:
            results.withdraw(result=rival)
        results.change(result=result, player=player, signed_in=True)
    # A seat at a table where the account sits too is someone else's, on a shared device. It stays
    # as it is, for them to take back by its link or with approval.
    shared = list(guest.seats.filter(game__seats__player=player).values_list("pk", flat=True))
    guest.seats.exclude(pk__in=shared).update(player=player)
    if shared:
        Player.objects.filter(pk=guest.pk).update(token_hash=None)
    else:
        guest.delete()


@transaction.atomic
def forget(*, player: Player) -> None:
    """Delete a player. Computer players take over at the tables they shared."""
    for result in player.results.all():
        results.withdraw(result=result)
    for seat in player.seats.filter(game__kind=Game.Kind.FRIENDS):
        seating.vacate(seat=seat)
    Game.objects.filter(seats__player=player).delete()
    user = player.user
    player.delete()
    if user and not user.is_staff:  # the host would otherwise lose the admin too
        user.delete()


def _hashed(token: str) -> str:
    """A copy of the database must not be enough to sit down as someone else."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
