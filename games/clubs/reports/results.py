"""A season's standings, its best partnerships, and one member against each of the others."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.db.models import QuerySet

from games.clubs.models import Club, Member, Placing, Season, Table
from games.clubs.models.table import AS_FINISHED, COUNTED
from games.clubs.scoring.ranks import ranks
from games.engine.typed_numbers import whole_number


@dataclass
class Record:
    names: str = ""
    games: int = 0
    wins: int = 0
    losses: int = 0  # with three sides, a game may be neither


def standings(season: Season, by_rating: bool = False) -> list[tuple[int, Placing]]:
    """By wins and then points; or by rating, with the provisional ones last."""

    def measure(placing: Placing) -> tuple[int, int]:
        if by_rating:
            return not placing.rating.is_provisional, round(placing.mean)
        return placing.wins, placing.points

    placings = sorted(
        season.placings.select_related("member").order_by("member"), key=measure, reverse=True
    )
    rank = ranks(map(measure, placings))
    return [(rank[measure(placing)], placing) for placing in placings]


def results_of(member: Member, tables: QuerySet[Table]) -> Iterator[tuple[Table, int]]:
    """Those that the member played in, each with their side."""
    for table in tables.order_by(*AS_FINISHED):
        yield from ((table, n) for n, side in enumerate(table.sides) if member.pk in side)


def best_partnerships(season: Season, names: dict[int, str]) -> list[Record]:
    found = {tuple(pair): Record("", games, wins) for pair, games, wins in season.best_partnerships}
    return _best_first(found, names)


def partners_and_opponents(member: Member, season: Season) -> tuple[list[Record], list[Record]]:
    partners: dict[tuple[int, ...], Record] = defaultdict(Record)
    opponents: dict[tuple[int, ...], Record] = defaultdict(Record)
    for table, own in results_of(member, season.results.filter(COUNTED)):
        for side, other in _others(table, member):
            record = (partners if side == own else opponents)[other,]
            record.games += 1
            record.wins += table.was_won_by(own)
            record.losses += side in table.winners and own not in table.winners
    return _best_first(partners, member.club.names), _best_first(opponents, member.club.names)


def _others(table: Table, member: Member) -> Iterable[tuple[int, int]]:
    seated = ((side, other) for side, members in enumerate(table.sides) for other in members)
    return [(side, other) for side, other in seated if other not in (None, member.pk)]


def _best_first(found: dict[tuple[int, ...], Record], names: dict[int, str]) -> list[Record]:
    for members, record in found.items():
        record.names = " & ".join(names[member] for member in members)
    return sorted(found.values(), key=lambda record: (-record.wins, record.games, record.names))


def chosen_season(club: Club, typed: str) -> Season:
    """The one with this number, or else the latest."""
    latest = club.seasons.latest("number")
    return club.seasons.filter(number=whole_number(typed) or 0).first() or latest
