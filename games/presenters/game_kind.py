"""Whether this is a normal game, practice or a Daily Deal."""

from dataclasses import dataclass
from datetime import date

from games.models import Game


@dataclass(frozen=True)
class GameKind:
    label: str = ""  # for a single hand, in place of the game's goal
    day: date | None = None  # whose Daily Deal these cards are
    is_practice: bool = False
    is_coached: bool = False
    is_ranked: bool = False

    @classmethod
    def of(cls, game: Game) -> "GameKind":
        label = "Practice" if game.is_practice else "Daily Deal" if game.daily_id else ""
        return cls(label, game.daily_id, game.is_practice, game.is_coached, game.is_ranked)
