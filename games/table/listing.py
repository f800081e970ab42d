"""A game in one line, for lists away from the table."""

from dataclasses import dataclass
from datetime import datetime

from games.models import Seat
from games.table import names
from games.table.company import Company


@dataclass(frozen=True)
class Listing:
    url: str
    title: str
    level: str
    scores: list[tuple[str, int]]  # chips, where the game is played for them
    played_at: datetime

    @classmethod
    def of(cls, seat: Seat) -> "Listing":
        game = seat.game
        company, standing = Company.of(game, seat.number), game.standing
        counts = standing.chips or standing.scores
        return cls(
            url=game.get_absolute_url(),
            title=names.GAMES[game.preset].title,
            level=game.level,
            scores=[(company.side_name(side), counts[side]) for side in company.sides],
            played_at=game.played_at,
        )
