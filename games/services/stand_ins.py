"""Going on without someone: a computer stands in, or they abandon the game."""

from games.models import Seat
from games.services import dealing, locks, seating
from games.services.errors import Refused
from games.services.permissions import check_in_charge, may_stand_in


def stand_in(*, by: Seat, number: int) -> None:
    with locks.locked_game(by.game) as game:
        seat = seating.person_at(game, number)
        if seat.stand_in:
            return
        if not may_stand_in(game, by, seat):
            check_in_charge(game, by)
            raise Refused("A computer can’t stand in there: someone must be left playing.")
        game.seats.filter(pk=seat.pk).update(stand_in=True)
        dealing.deal_if_all_have_seen(game)


def abandon(*, seat: Seat) -> None:
    """Stop offering a game to its player. They keep its hands, and may still come back to it."""
    with locks.locked_game(seat.game) as game:
        if game.in_lobby:
            seating.vacate(seat=seat)
        elif not game.is_over:
            others_play = any(not each.computer_plays for each in game.seating if each != seat)
            game.seats.filter(pk=seat.pk).update(abandoned=True, stand_in=others_play)
            if others_play:
                dealing.deal_if_all_have_seen(game)


def hand_back(*, by: Seat, number: int) -> None:
    with locks.locked_game(by.game) as game:
        if number != by.number:
            check_in_charge(game, by)
        game.seats.filter(number=number).update(stand_in=False, abandoned=False)
