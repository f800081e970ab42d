"""Who sits where."""

from games.models import Game, Review, Seat
from games.services import locks, names
from games.services.errors import Refused


def person_at(game: Game, number: int) -> Seat:
    if seat := next((s for s in game.seating if s.number == number and s.player_id), None):
        return seat
    raise Refused("No one is sitting there now.")


def fill_with_computers(*, game: Game, first: Seat) -> None:
    seats = {seat.number: seat for seat in game.seats.all()}
    for places in range(1, game.rules.seats):
        number = game.rules.left_of(first.number, places)
        if number not in seats:
            name = names.computer_name(places, game.rules.seats, map(str, seats.values()))
            seats[number] = Seat(game=game, number=number, name=name)
    Seat.objects.bulk_create(seat for seat in seats.values() if not seat.pk)


def vacate(*, seat: Seat) -> None:
    """Take a person out of a game for good. It goes on without them, unless they were the last."""
    with locks.locked_game(seat.game) as game:
        others = [each for each in game.seating if each.player_id and each != seat]
        if not others:
            game.delete()
            return
        seat.delete()
        Review.objects.filter(hand__game=game, seat=seat.number).delete()
        if all(other.stand_in for other in others):  # someone must be left playing
            game.seats.update(stand_in=False)
        if not any(other.is_host for other in others):
            Seat.objects.filter(pk=others[0].pk).update(is_host=True)
        if not game.in_lobby:
            fill_with_computers(game=game, first=others[0])
            game.seats.filter(number=seat.number).update(took_over_in=game.hand_number)
