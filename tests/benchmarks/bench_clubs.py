"""A club's pages and an event's standings, with ten times the games."""

import random
from datetime import timedelta
from statistics import median

import pytest
from django.db import connection, reset_queries
from django.test.utils import CaptureQueriesContext

from games.clubs.models import Table
from games.clubs.services import events, members, results
from games.models import Game, Player, SharedResult
from games.services import shared_results
from tests.benchmarks.measuring import APART, Timed, compare, multiply, settle
from tests.club_factories import board_score, club_of, club_pad, event_of
from tests.factories import client_of

pytestmark = pytest.mark.django_db(transaction=True)
LIMIT = 2


def times(player, paths, before=lambda: None):
    """The pages take turns, so that a change in the machine's speed slows them alike."""
    request, seconds = Timed(player, is_whole_page=True), {path: [] for path in paths}
    settle()
    for _ in range(60):
        before()
        for path in paths:
            request(path, into=seconds[path])
    return [median(each) for each in seconds.values()]


def queries(player, path):
    reset_queries()
    with CaptureQueriesContext(connection) as made:
        assert client_of(player).get(path).status_code == 200
        return len(made)


def check(what, player, paths, games):
    few, many = times(player, paths)
    compare(f"{what}, with {10 * games} games", many, f"with {games}", few, LIMIT)
    counts = [queries(player, path) for path in paths]
    print(f"Queries: {counts}")
    assert 0 < counts[0] == counts[1]


def club_with(player, games):
    club, rng = club_of(player), random.Random(1)
    everyone = members.add(club=club, added=[f"M{n}" for n in range(40)])
    first = club_pad(club, "M0 M1", "M2 M3").table
    multiply(
        Table, f"id = {first.pk}", range(1, games), id=f"{first.pk + APART} + n", pad_id="NULL"
    )
    for table in club.tables.filter(pad=None):
        four = rng.sample(everyone, 4)
        Table.objects.filter(pk=table.pk).update(sides=[four[:2], four[2:]])
    results.recompute(results.open_season(club))
    return club


def test_a_club_with_ten_times_the_games(player):
    clubs = [club_with(player, games).get_absolute_url() for games in (100, 1000)]
    for page in ("", "standings/", "results/"):
        check(f"The club's page /{page}", player, [club + page for club in clubs], 100)


def fill(event, first, players):
    """With copies of a player who has played every board, each with scores of their own."""
    others, player_id = range(1, players), f"{event.pk * APART} + n"
    multiply(Player, f"id = {first.pk}", others, id=player_id, token_hash="NULL")
    for _ in range(event.board_count):
        board = board_score(event, first, 0)
        result = first.results.get(deal=board.deal)
        new_id = f"{max(result.pk, result.game_id) + APART} + n"
        multiply(Game, f"id = {result.game_id}", others, id=new_id, code=f"'copy' || ({new_id})")
        ids = {"id": new_id, "game_id": new_id, "player_id": player_id}
        score = f"10 * (n * {board.number} % 41 + n % 37 - 40)"
        multiply(SharedResult, f"id = {result.pk}", others, **ids, score=score)
    return board


def weekly_events():
    for weeks in (1, 2):
        event = events.this_week()
        event.last_day += timedelta(weeks=weeks)
        yield events.stored(event)


@pytest.mark.parametrize(("whose", "players"), [("A club's", 15), ("The weekly", 150)])
def test_an_event_with_ten_times_the_games(player, whose, players):
    club = club_of(player)
    is_weekly = whose == "The weekly"
    small, large = weekly_events() if is_weekly else (event_of(club, 8), event_of(club, 8))
    boards = [fill(small, player, players), fill(large, player, 10 * players)]
    paths = [event.get_absolute_url() + "standings/" for event in (small, large)]
    check(f"{whose} standings", player, paths, 8 * players)

    def new_scores():
        for board in boards:
            shared_results.lock_deal(board.pk)

    few, many = times(player, paths, before=new_scores)
    print(f"The first request after a new score: {many * 1000:.0f} ms, {many / few:.2f} ×")
