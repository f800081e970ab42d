"""A game in one line, for lists away from the table."""

from dataclasses import dataclass
from datetime import datetime

from django.utils import timezone

from games.models import Game, Seat
from games.presenters import descriptions
from games.presenters.game_kind import GameKind
from games.presenters.players import Players


@dataclass(frozen=True)
class GameRow:
    code: str
    title: str
    players: str
    scores: list[tuple[str, int]]  # chips, where the game is played for them
    played_at: datetime
    ending: str  # empty until the game is over or abandoned

    @classmethod
    def of(cls, seat: Seat) -> "GameRow":
        game, scores = seat.game, []
        if not game.in_lobby:
            players = Players.of(game, seat.number)
            counts = game.standing.chips or tuple(map(game.rules.shown, game.standing.scores))
            scores = [(players.side_name(side), counts[side]) for side in players.sides]
        return cls(
            code=game.code,
            title=GameKind.of(game).label or descriptions.GAMES[game.preset].title,
            players=_against_whom(game, seat),
            scores=scores,
            played_at=game.played_at,
            ending=_ending(game, seat),
        )


def _against_whom(game: Game, seat: Seat) -> str:
    day = GameKind.of(game).day
    if day and day != timezone.localdate(game.played_at):
        return f"Cards of {day.day} {day:%B}"
    if not game.with_friends:
        return f"Against {descriptions.LEVELS[game.level].title}"
    others = [other.name for other in game.seating if other.player_id and other != seat]
    if others:
        return f"With {', '.join(others)}"
    if game.in_lobby:
        return "Waiting for company"
    someone_left = any(other.took_over_in for other in game.seating)
    return "With a player who has left" if someone_left else "With computer players"


def _ending(game: Game, seat: Seat) -> str:
    if not game.is_over:
        return "Abandoned" if seat.abandoned else ""
    if game.is_one_hand:
        return "Played"
    return "Won" if game.rules.side(seat.number) in game.winners else "Lost"
