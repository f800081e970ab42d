"""Players: guests, who are known by a cookie, and the accounts that they may become."""

import hashlib
import secrets
from datetime import timedelta

from django.contrib.auth.models import User
from django.db import transaction
from django.utils import timezone

from games.models import Game, Player, Seat, SharedResult
from games.services import account_merge, batches, locks, names, seating, shared_results
from games.services.player_signals import player_deleting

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
    return Player.objects.filter(token_hash=_hashed(token)).first()


@transaction.atomic
def rename(*, player: Player, name: str) -> None:
    """Friends go on knowing a player by the name given at their table."""
    name = names.clean_name(name)
    # The host hid the old name, not the player.
    hidden = player.name_hidden and names.folded(name) == names.folded(player.name)
    Player.objects.filter(pk=player.pk).update(name=name, name_hidden=hidden)
    player.seats.exclude(game__kind=Game.Kind.FRIENDS).update(name=name)


def sign_up(*, guest: Player | None, name: str, password: str, email: str) -> User:
    """Raise IntegrityError if the name is taken."""
    user = User(username=names.folded(name), first_name=name)
    user.email = User.objects.normalize_email(email)
    user.set_password(password)  # which is slow on purpose, so it stays out of the transaction
    with transaction.atomic():
        user.save()
        account_merge.merge_guest(user=user, guest=guest)
        rename(player=Player.objects.get(user=user), name=name)
    return user


def keep_preferences(*, player: Player, text: str) -> None:
    Player.objects.filter(pk=player.pk, user__isnull=False).update(preferences=text)


def mark_active(*, player: Player) -> None:
    """So that `clear_out` keeps a guest who plays no games. It locks the player too."""
    locks.lock_player(player)
    Player.objects.filter(pk=player.pk).update(active_at=timezone.now())


def change_email(*, user: User, email: str) -> None:
    User.objects.filter(pk=user.pk).update(email=email)


def delete_player(*, player: Player) -> None:
    """Delete a player. Computer players take over at the tables they shared.

    The player goes last, so that if this is cut short they can ask again.
    """
    player_deleting.send(Player, player=player)
    batches.run(_give_up_seats, player.seats.values_list("pk", flat=True))
    with transaction.atomic():
        if not (current := Player.objects.select_for_update().filter(pk=player.pk).first()):
            return
        _give_up_seats(list(current.seats.values_list("pk", flat=True)))  # any taken meanwhile
        user = current.user
        current.delete()
        if user and not user.is_staff:  # the host would otherwise lose the admin too
            user.delete()


def _give_up_seats(ids: list[int]) -> None:
    seats = Seat.objects.filter(pk__in=ids)
    games = Game.objects.filter(pk__in=seats.values("game"))
    list(games.select_for_update().values("pk"))  # so that no move adds to them meanwhile
    for result in SharedResult.objects.filter(game__in=games):
        shared_results.withdraw(result=result)
    for seat in seats.filter(game__kind=Game.Kind.FRIENDS):
        seating.vacate(seat=seat)
    games.exclude(kind=Game.Kind.FRIENDS).delete()


def _hashed(token: str) -> str:
    """A copy of the database must not be enough to sit down as someone else."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
