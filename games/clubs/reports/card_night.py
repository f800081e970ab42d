"""A card night as it stands: its rounds, its standings, and both as rows for a spreadsheet."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from statistics import mean
from typing import NamedTuple

from games.clubs.models import CardNight, Member, Table
from games.clubs.reports import table_rows
from games.clubs.reports.table_rows import TableRow
from games.clubs.scoring.ranks import ranks
from games.engine.english import listed


class RoundRows(NamedTuple):
    number: int
    tables: list[TableRow]
    sitting_out: list[int]
    names_sitting_out: list[str]

    @property
    def has_scores(self) -> bool:
        return any(row.table.hands for row in self.tables)


@dataclass
class NightPlace:
    member: int = 0
    name: str = ""
    rank: int = 0
    by_round: dict[int, int] = field(default_factory=dict)
    finished: list[int] = field(default_factory=list)  # their points at tables that are over
    wins: int = 0
    sat_out: int = 0

    @property
    def for_sitting_out(self) -> int:
        """Their own average for each, so that the draw costs no one a place."""
        return round(mean(self.finished) * self.sat_out) if self.finished else 0

    @property
    def total(self) -> int:
        return sum(self.by_round.values()) + self.for_sitting_out


@dataclass(frozen=True)
class NightReport:
    night: CardNight
    reader: Member

    @cached_property
    def rounds(self) -> list[RoundRows]:
        names, tables = self.reader.club.names, defaultdict(list)
        for table in table_rows.with_games(Table.objects.filter(round__night=self.night)):
            tables[table.round_id].append(table)
        return [
            RoundRows(
                each.number,
                table_rows.rows(sorted(tables[each.pk], key=lambda table: table.pk), self.reader),
                each.sitting_out,
                sorted(names[member] for member in each.sitting_out),
            )
            for each in self.night.rounds.all()
        ]

    @property
    def latest(self) -> RoundRows | None:
        return self.rounds[-1] if self.rounds else None

    @property
    def still_playing(self) -> int:
        tables = [row.table for row in self.latest.tables] if self.latest else []
        return sum(not table.finished_at and not table.is_struck for table in tables)

    @property
    def unfinished_earlier(self) -> list[RoundRows]:
        earlier = self.rounds if self.night.is_over else self.rounds[:-1]
        return [each for each in earlier if not all(row.table.finished_at for row in each.tables)]

    @property
    def has_scores(self) -> bool:
        return any(each.has_scores for each in self.rounds)

    @property
    def winners(self) -> str:
        first = [line.name for line in self.standings if line.rank == 1]
        return listed(first) if self.has_scores and first else ""

    def _was_played(self, round: RoundRows) -> bool:
        """Until then, those who sit it out get nothing for it, or they would lead meanwhile."""
        if round is self.latest and self.still_playing and not self.night.is_over:
            return False
        return any(row.table.finished_at and not row.table.is_struck for row in round.tables)

    @cached_property
    def standings(self) -> list[NightPlace]:
        """Tables still playing count as far as they have got."""
        lines: dict[int, NightPlace] = defaultdict(NightPlace)
        for each in self.rounds:
            struck = [m for row in each.tables if row.table.is_struck for m in row.table.member_ids]
            for member in (*each.sitting_out, *struck):
                lines[member].sat_out += self._was_played(each)
            for table in (row.table for row in each.tables if not row.table.is_struck):
                for side, members in enumerate(table.sides):
                    for line in (lines[member] for member in members):
                        line.by_round[each.number] = table.points[side]
                        line.finished += [table.points[side]] if table.finished_at else []
                        line.wins += table.was_won_by(side)
        rank = ranks(line.total for line in lines.values())
        for member, line in lines.items():
            line.member, line.name = member, self.reader.club.names[member]
            line.rank = rank[line.total]
        return sorted(lines.values(), key=lambda line: (line.rank, line.name))

    def csv_rows(self) -> Iterator[list[object]]:
        numbers = [each.number for each in self.rounds]
        by_round = [f"Round {number}" for number in numbers]
        yield ["Rank", "Name", "Total", "Wins", *by_round, "Rounds sat out", "For sitting out"]
        for line in self.standings:
            points = map(line.by_round.get, numbers)
            yield [
                line.rank,
                line.name,
                line.total,
                line.wins,
                *points,
                line.sat_out,
                line.for_sitting_out,
            ]
