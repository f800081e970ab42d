"""Copying scores to a club's tables, and keeping the season's standings in step with them."""

from collections.abc import Sequence

from django.utils import timezone

from games.clubs.models import Club, Placing, Season, Table
from games.clubs.models.table import AS_FINISHED, COUNTED
from games.clubs.scoring import ratings
from games.clubs.scoring.partnerships import best_partnerships
from games.clubs.scoring.ranks import ranks
from games.clubs.services.locks import locked_club
from games.engine.rules import Rules
from games.engine.standing import Standing
from games.services.errors import Refused

MOST_IN_A_SEASON = 5000  # a correction rates them all again
SEASON_CLOSED = "That game’s season is closed, so its result stands."
_RESULT_FIELDS = ["season", "points", "winners", "finished_at", "first_finished_at", "is_struck"]


def open_season(club: Club) -> Season:
    return club.seasons.get(closed_at=None)


def _is_closed(table: Table) -> bool:
    return bool(table.season and table.season.closed_at)


def record(*, table: Table, rules: Rules, standing: Standing, winners: Sequence[int]) -> None:
    """`table.sides` is stored too."""
    gains = [chips - rules.starting_chips for chips in standing.chips]
    points = gains or [rules.shown(score) for score in standing.scores]
    with locked_club(table.club_id) as club:
        table.refresh_from_db(fields=_RESULT_FIELDS)
        is_correction = bool(table.first_finished_at)
        if table.season and (table.points, table.winners) == (points, [*winners]):
            return
        if _is_closed(table):
            raise Refused(SEASON_CLOSED)
        season, now = open_season(club), timezone.now()
        table.points, table.hands, table.winners = points, standing.hands, [*winners]
        table.played_at = now
        if winners:
            table.season, table.finished_at = season, table.first_finished_at or now
            table.first_finished_at = table.finished_at
        else:
            table.season = table.finished_at = None
        table.save()
        if is_correction:
            recompute(season)
        elif winners and not table.is_struck:
            _count(season, [table])
            if season.results.count() >= MOST_IN_A_SEASON:
                close_season(season=season)


def set_struck(*, table: Table, is_struck: bool) -> None:
    with locked_club(table.club_id) as club:
        table.refresh_from_db()
        if _is_closed(table):
            raise Refused(SEASON_CLOSED)
        club.tables.filter(pk=table.pk).update(is_struck=is_struck)
        if table.season:
            recompute(table.season)


def recompute(season: Season) -> None:
    season.placings.all().delete()
    _count(season, list(season.results.filter(COUNTED).order_by(*AS_FINISHED)))


def _count(season: Season, tables: Sequence[Table]) -> None:
    """Add these results, in order, to the standings."""
    ids = {member for table in tables for member in table.member_ids}
    placings = {each.member_id: each for each in season.placings.filter(member__in=ids)}
    for member in season.club.members.filter(pk__in=ids - set(placings)):
        placings[member.pk] = Placing(season=season, member=member)
        placings[member.pk].rating = member.rating
    for table in tables:
        _add(placings, table)
    for placing in placings.values():
        placing.save()
    counted = season.results.filter(COUNTED).values_list("sides", "winners")
    season.best_partnerships = best_partnerships(counted)
    season.save(update_fields=["best_partnerships"])


def _add(placings: dict[int, Placing], table: Table) -> None:
    outsider = ratings.COMPUTERS.get(table.level, ratings.VISITOR)
    before = [[placings[m].rating if m else outsider for m in side] for side in table.sides]
    # Under some rules the winners are not those with the most points.
    finishes = [
        (1, 0) if side in table.winners else (0, points) for side, points in enumerate(table.points)
    ]
    after = ratings.after_a_game(before, [ranks(finishes)[each] for each in finishes])
    for side, members in enumerate(table.sides):
        for member, rating in zip(members, after[side], strict=True):
            if member:
                placing = placings[member]
                placing.rating = rating
                placing.games += 1
                placing.wins += table.was_won_by(side)
                placing.points += table.points[side]


def close_season(*, season: Season) -> None:
    """Ratings carry on into the next, and so do the games that are not finished yet."""
    with locked_club(season.club_id) as club:
        if not club.seasons.filter(pk=season.pk, closed_at=None).exists():  # a second tap
            return
        if not season.results.exists():
            raise Refused("This season has no results yet.")
        for placing in season.placings.select_related("member"):
            placing.member.rating = placing.rating
            placing.member.save(update_fields=["mean", "deviation", "rated_games"])
        club.seasons.filter(pk=season.pk).update(closed_at=timezone.now())
        club.seasons.create(number=season.number + 1)
