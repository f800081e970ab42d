"""Nothing slow happens inside a transaction, and deleting a player races safely."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.contrib.auth import hashers
from django.contrib.auth.models import User
from django.db import connection
from django.db.models.signals import post_delete
from django.test import Client

from games.engine.rules import PARTNERSHIP
from games.models import Game, Player
from games.services import batches, dealing, lobby, players
from games.services.errors import Refused
from tests.accounts import NEW_PASSWORD, PASSWORD, sign_in, sign_up
from tests.factories import PlayerFactory, daily_deal, daily_result, game_at, table_of
from tests.table_positions import positions

pytestmark = pytest.mark.django_db(transaction=True)


def test_no_password_is_hashed_inside_a_transaction(monkeypatch, admin_client):
    inside, encode = [], hashers.MD5PasswordHasher.encode

    def watched(*arguments):
        inside.append(connection.in_atomic_block)
        return encode(*arguments)

    monkeypatch.setattr(hashers.MD5PasswordHasher, "encode", watched)
    sign_up(Client()), sign_in(client := Client())
    twice = dict.fromkeys(["new_password1", "new_password2"], NEW_PASSWORD)
    client.post("/account/password/", {"old_password": PASSWORD, **twice})
    form = {"username": "al", "password1": PASSWORD, "password2": PASSWORD}
    admin_client.post("/admin/auth/user/add/", form | {"usable_password": "true"})
    assert User.objects.get(username="al").check_password(PASSWORD)
    assert set(inside) == {False}


@pytest.mark.parametrize("by", ["themselves", "auth/user", "games/player"])
def test_a_player_is_deleted_a_few_games_at_a_time(monkeypatch, admin_client, by):
    monkeypatch.setattr(batches, "SIZE", 2)
    user = players.sign_up(guest=None, name="Jo", password=PASSWORD, email="")
    daily_result(daily_deal(), user.player, 70)
    for _ in range(4):
        game_at(positions()["score"], user.player)
    transactions = []

    def note(**signal):
        transactions.append(connection.atomic_blocks[0])

    post_delete.connect(note, Game)
    if by == "themselves":
        players.delete_player(player=user.player)
    else:
        pk = user.pk if by == "auth/user" else user.player.pk
        admin_client.post(f"/admin/{by}/{pk}/delete/", {"post": "yes"})
    post_delete.disconnect(note, Game)
    assert (len(transactions), len(set(transactions))) == (5, 3)
    assert not Player.objects.exists()
    assert not User.objects.filter(username="jo").exists()


@pytest.mark.parametrize("joining", [False, True])
def test_a_new_seat_racing_its_players_deletion(joining):
    table, together = table_of(PlayerFactory()), threading.Barrier(2)

    def sit_down(player):
        if joining:
            lobby.join(game=table, player=player, name="Jo")
        else:
            dealing.start_game(player=player, rules=PARTNERSHIP, level="normal")

    def race(job):
        together.wait()
        try:
            job()
        except Refused:
            pass
        finally:
            connection.close()

    for _ in range(15):
        player = PlayerFactory()
        jobs = [lambda p=player: sit_down(p), lambda p=player: players.delete_player(player=p)]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(race, jobs))
        assert (Game.objects.get(), table.seats.count()) == (table, 1)
    with pytest.raises(Refused, match="deleted"):
        sit_down(player)
