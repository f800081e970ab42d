"""The next game among the same friends."""

from games.models import Claim, Game, Seat
from games.services import dealing, locks
from games.services.club_signals import club_rematch_started


def start(*, by: Seat) -> Game:
    """Return the next game, with the same seats. The first to ask makes it."""
    with locks.locked_game(by.game) as game:
        if game.rematch:
            return game.rematch
        again = dealing.create_game(
            rules=game.rules, level=game.level, kind=game.kind, hints_allowed=game.hints_allowed
        )
        kept = ("number", "player_id", "name", "is_host", "stand_in", "abandoned", "seen_at", "key")
        seats = [Seat(game=again, **{f: getattr(seat, f) for f in kept}) for seat in game.seating]
        seats[by.number].stand_in = seats[by.number].abandoned = False
        Seat.objects.bulk_create(seats)
        dealing.begin(game=again, first=seats[by.number])
        Game.objects.filter(pk=game.pk).update(rematch=again)
        for seat in seats:
            Claim.objects.filter(seat__game=game, seat__number=seat.number).update(seat=seat)
        if game.part_of:
            club_rematch_started.send(Game, game=game, again=again, player=by.player)
        return again


def latest(game: Game) -> Game:
    while game.rematch:
        game = game.rematch
    return game
