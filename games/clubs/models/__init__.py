from games.clubs.models.card_night import CardNight, Round
from games.clubs.models.club import Club, Member, MemberClaim
from games.clubs.models.event import Board, Event
from games.clubs.models.season import Placing, Season
from games.clubs.models.table import Table

__all__ = [
    "Board",
    "CardNight",
    "Club",
    "Event",
    "Member",
    "MemberClaim",
    "Placing",
    "Round",
    "Season",
    "Table",
]
