import pytest
from django.db import connection
from django.db.models import Count
from django.test.utils import CaptureQueriesContext

from games.models import Game, Player, SharedCount, SharedResult
from tests.benchmarks.measuring import APART, Timed, compare, multiply, settle, typical
from tests.factories import daily_deal, daily_result

pytestmark = pytest.mark.django_db(transaction=True)


def grow(mine, copies):
    new_id = f"{APART} + n"
    multiply(Player, f"id = {mine.player_id}", copies, id=new_id, token_hash="NULL")
    multiply(Game, f"id = {mine.game_id}", copies, id=new_id, code="'copy' || n")
    spread = "10 * (n % 41 + n % 37 - 30)"
    ids = dict.fromkeys(("id", "player_id", "game_id"), new_id)
    multiply(SharedResult, f"id = {mine.pk}", copies, **ids, score=spread)
    SharedCount.objects.filter(of="score").delete()
    counts = SharedResult.objects.values_list("score").annotate(Count("pk"))
    SharedCount.objects.bulk_create(
        SharedCount(deal=mine.deal, of="score", value=score, players=n) for score, n in counts
    )
    settle()


def test_a_busy_day(player, owner):
    mine, request, found = daily_result(daily_deal(), player, 30), Timed(player), []
    for copies in (range(1, 1000), range(1000, 100_000)):
        grow(mine, copies)
        paths = {
            "The leaderboard": "/daily/leaderboard/",
            "Its middle page": f"/daily/leaderboard/?page={copies.stop // 50}",
            "Your rank": "/daily/",
        }
        assert f"{copies.stop} players" in request(paths["The leaderboard"])
        with CaptureQueriesContext(connection) as queries:
            connection.queries_log.clear()
            owner.get(paths["Its middle page"])
            count = len(queries)
        found.append(({what: typical(request, path) for what, path in paths.items()}, count))
    (few, few_queries), (many, many_queries) = found
    print(f"\nQueries for a page: {few_queries}, then {many_queries}")
    assert 0 < few_queries == many_queries
    for what in few:
        compare(f"{what}, of 100,000", many[what], "of 1,000", few[what], 3)
