"""A table of friends before the deal: opening it, sitting down, and starting."""

from django.db import transaction

from games.engine.rules import Rules
from games.models import Game, Player, Seat
from games.models.game import new_code
from games.services import dealing, locks, names, permissions, seating
from games.services.errors import Refused

_SPARE_NUMBER = 99  # a seat number that no table has


def usual_name(player: Player | None) -> str:
    """The name to suggest: what friends last called this player, or else their account's."""
    if not player:
        return ""
    last = player.seats.filter(game__kind=Game.Kind.FRIENDS).order_by("-pk").first()
    return last.name if last else player.name if player.user_id else ""


@transaction.atomic
def open_table(
    *, player: Player, name: str, rules: Rules, level: str, hints_allowed: bool, form_key: str = ""
) -> Game:
    locks.lock_player(player)
    if game := dealing.already_started(player, form_key, rules, level):
        return game
    game = dealing.create_game(
        rules=rules,
        level=level,
        kind=Game.Kind.FRIENDS,
        status=Game.Status.LOBBY,
        hints_allowed=hints_allowed,
        form_key=form_key,
    )
    name = name or usual_name(player) or player.name
    game.seats.create(number=0, player=player, name=name, is_host=True, key=new_code())
    return game


@transaction.atomic
def join(*, game: Game, player: Player, name: str, number: int | None = None) -> None:
    locks.lock_player(player)
    with locks.locked_game(game) as game:
        if game.seat_of(player):  # a second tap
            return
        _check_not_started(game)
        if not (free := game.free_seats):
            raise Refused("The last seat has just been taken.")
        if number is not None and number not in free:
            raise Refused("Someone has just taken that seat. Would you like another?")
        number = free[0] if number is None else number
        game.seats.create(
            number=number, player=player, name=unused_name(game, name), key=new_code()
        )


def rename(*, by: Seat, name: str) -> None:
    with locks.locked_game(by.game) as game:
        _check_not_started(game)
        game.seats.filter(pk=by.pk).update(name=unused_name(game, name, by))


def move(*, by: Seat, seat_id: int, to: int) -> None:
    """Move a person, changing places with whoever sits there."""
    with locks.locked_game(by.game) as game:
        _check_not_started(game)
        permissions.check_in_charge(game, by)
        seat = game.seats.filter(pk=seat_id).first()
        if not seat or not 0 <= to < game.rules.seats:
            raise Refused("There is no such seat.")
        game.seats.filter(pk=seat.pk).update(number=_SPARE_NUMBER)
        game.seats.filter(number=to).update(number=seat.number)
        game.seats.filter(pk=seat.pk).update(number=to)


def remove(*, by: Seat, seat_id: int) -> None:
    """Send someone else away from the lobby."""
    with locks.locked_game(by.game) as game:
        _check_not_started(game)
        permissions.check_in_charge(game, by)
        if seat := game.seats.filter(pk=seat_id).first():  # or else this is a second tap
            if seat.is_host:
                raise Refused("The host can’t be removed.")
            seating.vacate(seat=seat)


def allow_hints(*, by: Seat, allowed: bool) -> None:
    with locks.locked_game(by.game) as game:
        if game.host != by:
            raise Refused("Only the host decides about hints.")
        if game.part_of:
            raise Refused("A club’s games are rated, so they have no hints.")
        Game.objects.filter(pk=game.pk).update(hints_allowed=allowed)


def start(*, by: Seat) -> None:
    with locks.locked_game(by.game) as game:
        if game.in_lobby:  # or else this is a second tap
            permissions.check_in_charge(game, by)
            dealing.begin(game=game, first=game.host)


def _check_not_started(game: Game) -> None:
    if not game.in_lobby:
        raise Refused("This game has already begun.")


def unused_name(game: Game, typed: str, own: Seat | None = None) -> str:
    name = names.clean_name(typed)
    if any(names.folded(s.name) == names.folded(name) for s in game.seating if s != own):
        raise Refused(f"There is already a {name} at this table. Add an initial to tell you apart.")
    return name
