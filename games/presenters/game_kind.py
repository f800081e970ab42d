"""Whether this is a normal game, a club's, practice, a Daily Deal or a duplicate board."""

from dataclasses import dataclass
from datetime import date

from games.models import Game
from games.models.game import PartOf


@dataclass(frozen=True)
class GameKind:
    label: str = ""  # for a single hand, in place of the game's goal
    day: date | None = None  # whose Daily Deal these cards are
    board: int | None = None  # the shared deal's id, if they are a duplicate board's
    part_of: PartOf | None = None
    is_practice: bool = False
    is_coached: bool = False
    is_ranked: bool = False

    @classmethod
    def of(cls, game: Game) -> "GameKind":
        day = game.shared_deal.day if game.shared_deal else None
        first_try = "Daily Deal" if day else "Duplicate" if game.shared_deal else ""
        return cls(
            label="Practice" if game.is_practice else first_try,
            day=day,
            board=None if day else game.shared_deal_id,
            part_of=PartOf(game.part_of) if game.part_of else None,
            is_practice=game.is_practice,
            is_coached=game.is_coached,
            is_ranked=game.is_ranked,
        )
