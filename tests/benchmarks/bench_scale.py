from statistics import median

import pytest
from django.core.management.color import no_style
from django.db import connection

from games.engine.rules import PARTNERSHIP
from games.models import Game, Hand, HandPlayed, Player, Seat
from games.services import dealing
from tests.benchmarks.measuring import Timed, compare, multiply, settle, typical
from tests.factories import PlayerFactory, game_at
from tests.real_server import first_move
from tests.table_positions import positions

pytestmark = pytest.mark.django_db(transaction=True)
HANDS_A_GAME = 8


def grow(game, games):
    """Copy a finished game, each time for a new player."""
    first = max(model.objects.latest("pk").pk for model in (Player, Game, Seat, Hand)) + 1
    copies, new, own = range(games), f"{first} + n", f"game_id = {game.pk}"
    multiply(Player, f"id = {game.seating[0].player_id}", copies, id=new, token_hash="NULL")
    multiply(Game, f"id = {game.pk}", copies, id=new, code=f"'copy' || ({new})")
    person = f"CASE WHEN number = 0 THEN {new} END"
    multiply(Seat, own, copies, id=f"{first} + 4 * n + number", game_id=new, player_id=person)
    hands, hand_id = range(games * HANDS_A_GAME), new
    of_game = f"n / {HANDS_A_GAME}"
    multiply(
        Hand,
        own,
        hands,
        id=hand_id,
        game_id=f"{first} + {of_game}",
        number=f"n % {HANDS_A_GAME} + 1",
    )
    first_played = HandPlayed.objects.latest("pk").pk + 1
    multiply(
        HandPlayed,
        f"hand_id = {game.hands.get().pk}",
        hands,
        id=f"{first_played} + n",
        hand_id=hand_id,
        seat_id=f"{first} + 4 * ({of_game})",
    )
    with connection.cursor() as cursor:
        for sql in connection.ops.sequence_reset_sql(
            no_style(), [Player, Game, Seat, Hand, HandPlayed]
        ):
            cursor.execute(sql)
    settle()


def a_move(request, player):
    seconds = []
    while len(seconds) < 200:
        url = dealing.start_game(
            player=player, rules=PARTNERSHIP, level="normal"
        ).get_absolute_url()
        while "record.json" not in (page := request(url)):
            request(*first_move(page), into=seconds)
    return median(seconds)


def test_a_million_hands(player, admin_client):
    for _ in range(25):
        game_at(positions()["score"], player)
    model, mover = game_at(positions()["game-over"], PlayerFactory()), PlayerFactory()
    host = Timed(player, f"; sessionid={admin_client.cookies['sessionid'].value}")
    found = []
    for hands in (10_000, 1_000_000):
        grow(model, (hands - Hand.objects.count()) // HANDS_A_GAME + 1)
        assert Hand.objects.count() >= hands
        found.append(
            {
                "A move": a_move(Timed(mover), mover),
                "The history page": typical(Timed(player), "/history/"),
                "The admin's list": typical(host, "/admin/games/hand/", 25),
            }
        )
    for what, few in found[0].items():
        compare(f"{what}, with a million hands", found[1][what], "with 10,000", few, 2)
