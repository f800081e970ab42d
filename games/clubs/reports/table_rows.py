"""A club's tables, each in one line."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.clubs.models import Club, Member, Table
from games.clubs.services import tables
from games.models import Game

LISTED_FOR = timedelta(days=2)  # after that, an unfinished game is only under its players' games
MOST_LISTED = 50


@dataclass(frozen=True)
class Side:
    names: str
    points: int
    has_won: bool


@dataclass(frozen=True)
class TableRow:
    table: Table
    sides: list[Side]
    is_mine: bool
    waiting: list[str]  # the people at a table that has not begun
    free_seats: int
    may_keep_score: bool  # and isn't keeping it now
    keeps_score: bool


def with_games(found: QuerySet[Table]) -> QuerySet[Table]:
    return found.select_related("game", "pad").prefetch_related("game__seats")


def unfinished(club: Club) -> QuerySet[Table]:
    lately = club.tables.filter(finished_at=None, played_at__gt=timezone.now() - LISTED_FOR)
    found = lately.filter(round=None, is_struck=False).exclude(game=None, pad=None)
    return with_games(found).order_by("-pk")[:MOST_LISTED]


def finished(club: Club) -> QuerySet[Table]:
    found = with_games(club.tables.exclude(finished_at=None)).select_related("season")
    return found.order_by("-finished_at", "-pk")


def rows(found: Iterable[Table], me: Member) -> list[TableRow]:
    return [_row(table, me) for table in found]


def _row(table: Table, me: Member) -> TableRow:
    game, pad = table.game, table.pad
    lobby = game if game and game.in_lobby else None
    is_as_seated = game and not table.finished_at and not table.round_id
    names = _seated(game) if game and is_as_seated else side_names(table, me.club)
    keeps_score = bool(pad and pad.scorer_id == me.player_id)
    return TableRow(
        table=table,
        sides=[
            Side(name, table.points[side], side in table.winners) for side, name in enumerate(names)
        ],
        is_mine=me.pk in table.member_ids or bool(game and game.seat_of(me.player)),
        waiting=[seat.name for seat in lobby.seating] if lobby else [],
        free_seats=len(lobby.free_seats) if lobby else 0,
        may_keep_score=tables.may_keep_score(me, table) and not keeps_score,
        keeps_score=keeps_score,
    )


def _seated(game: Game) -> list[str]:
    rules = game.rules
    return [
        " & ".join(seat.name for seat in game.seating if rules.side(seat.number) == side)
        for side in range(rules.sides)
    ]


def side_names(table: Table, club: Club) -> list[str]:
    def name(side: list[int | None]) -> str:
        outsider = "computer" if table.level else "visitor"
        if not any(side):
            return f"{outsider.capitalize()}{'s' if len(side) > 1 else ''}"
        in_order = sorted(side, key=lambda member: not member)
        return " & ".join(club.names[member] if member else f"a {outsider}" for member in in_order)

    return [name(side) for side in table.sides]
