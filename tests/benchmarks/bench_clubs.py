"""A club's pages and an event's standings, with ten times the games."""

import random
from statistics import median

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.clubs.models import Table
from games.clubs.services import events, members, results
from games.models import Game, Player, SharedResult
from games.services import shared_results
from tests.benchmarks.measuring import APART, Timed, compare, multiply, settle, typical
from tests.club_factories import board_score, club_of, club_pad, event_of
from tests.factories import client_of

pytestmark = pytest.mark.django_db(transaction=True)
LIMIT = 2


def cost(player, path):
    """The time of a whole page, and its number of queries."""
    settle()
    with CaptureQueriesContext(connection) as queries:
        connection.queries_log.clear()
        assert client_of(player).get(path).status_code == 200
        count = len(queries)
    return typical(Timed(player, is_whole_page=True), path), count


def check(what, few, many, sizes):
    print(f"\n{what}: {few[1]} queries, then {many[1]}")
    compare(f"{what}, with {sizes[1]}", many[0], f"with {sizes[0]}", few[0], LIMIT)
    assert 0 < few[1] == many[1]


def test_a_club_with_ten_times_the_games(player):
    club, rng, sizes = club_of(player), random.Random(1), (100, 1000)
    everyone = members.add(club=club, added=[f"M{n}" for n in range(40)])
    first = club_pad(club, "M0 M1", "M2 M3").table
    pages = {"The club's page": "", "Its standings": "standings/", "Its results": "results/"}
    found = {what: [] for what in pages}
    for size in sizes:
        copies = range(Table.objects.count(), size)
        multiply(Table, f"id = {first.pk}", copies, id="1000 + n", pad_id="NULL")
        for table in Table.objects.filter(pad=None):
            four = rng.sample(everyone, 4)
            Table.objects.filter(pk=table.pk).update(sides=[four[:2], four[2:]])
        results.recompute(results.open_season(club))
        for what, path in pages.items():
            found[what].append(cost(player, club.get_absolute_url() + path))
    for what, (few, many) in found.items():
        check(what, few, many, sizes)


def add_players(first, numbers):
    """Copies of a player who has played every board, each with scores of their own."""
    player_id = f"{first.pk + APART} + n"
    multiply(Player, f"id = {first.pk}", numbers, id=player_id, token_hash="NULL")
    for board, result in enumerate(first.results.order_by("pk"), start=1):
        new_id = f"{result.game_id + APART * board} + n"
        multiply(Game, f"id = {result.game_id}", numbers, id=new_id, code=f"'copy' || ({new_id})")
        ids = {"id": new_id, "game_id": new_id, "player_id": player_id}
        score = f"10 * (n * {board} % 41 + n % 37 - 40)"
        multiply(SharedResult, f"id = {result.pk}", numbers, **ids, score=score)


@pytest.mark.parametrize(("is_weekly", "players"), [(False, 15), (True, 150)])
def test_an_event_with_ten_times_the_games(player, is_weekly, players):
    event = events.stored(events.this_week()) if is_weekly else event_of(club_of(player), 8)
    boards = [board_score(event, player, 0) for _ in range(event.board_count)]
    path, request = event.get_absolute_url() + "standings/", Timed(player, is_whole_page=True)
    found, after_a_change = [], []
    for numbers in (range(1, players), range(players, 10 * players)):
        add_players(player, numbers)
        seconds = []
        for _ in range(20):
            shared_results.lock_deal(boards[0].pk)  # as a new score does
            request(path, into=seconds)
        after_a_change.append(f"{median(seconds) * 1000:.1f} ms")
        found.append(cost(player, path))
    what = "The weekly standings" if is_weekly else "A club event's standings"
    print(f"\n{what}, first after a new score: {', then '.join(after_a_change)}")
    check(what, *found, (8 * players, 80 * players))
