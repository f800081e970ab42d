"""Backing up, restoring, moving to PostgreSQL and clearing out."""

import gzip
import io
import json
import sqlite3
from contextlib import closing
from datetime import timedelta

import pytest
import time_machine
from django.core.management import call_command
from django.utils import timezone

from games.models import Game, Player
from games.reports.leaderboard import Leaderboard
from games.services import players
from games.web.identity import GUEST_COOKIE
from tests import simulated_players
from tests.factories import PlayerFactory, client_of, daily_deal, daily_result, game_at, table_of
from tests.real_server import KEPT, Server, Visitor
from tests.table_positions import positions

ONE = ("--workers", "1")


def back_up_and_restore(folder, source, target):
    backup = folder / "site.backup"
    with Server(folder / "old", *ONE, **source) as old:
        jo = Visitor(old.port)
        page = jo.start(rules="auction")
        jo.request("/daily/", {})
        jo.request("/clubs/new/", {"name": "Tuesday Night"})
        jo.request("/duplicate/", {})
        jo.request("/pad/new/", {"rules": "partnership"})
        jo.request("/account/sign-up/", {"name": "Zoë", "password": "queen of spades"})
        yours = json.loads(jo.request("/account/download/")[1])
        assert [len(yours[part]) for part in ("games", "clubs", "score_pads")] == [3, 1, 1]
        tables_in_play = simulated_players.sit_down(old.port, 4, "normal")
        before = simulated_players.play(tables_in_play, 1, every=0.05, hurry=0)
        during = simulated_players.play(
            tables_in_play, 60, 0.05, hurry=0, meanwhile=lambda: old.run("backup", backup)
        )
        assert (during.errors, backup.stat().st_mode & 0o077) == ([], 0)
        assert "there already" in old.run("backup", backup).stderr

    new = Server(folder / "new", *ONE, port=old.port, **target)
    assert "Players: 5" in new.run("restore", backup).stdout
    assert "--replace" in new.run("restore", backup).stderr
    with new:
        assert json.loads(jo.request("/account/download/")[1]) == yours  # so still signed in, too
        simulated_players.check_nothing_was_lost(new, [], before)
        assert "moved on" not in jo.move(page)[1]
        Visitor(new.port).start()  # new rows get numbers of their own
    assert "Players: 5" in new.run("restore", backup, "--replace").stdout


@pytest.mark.long
def test_a_backup_made_while_serving_restores(tmp_path, database, request):
    target = database and {"DATABASE_URL": request.getfixturevalue("postgres").new_database()}
    back_up_and_restore(tmp_path, database, target)


def test_a_sqlite_site_moves_to_postgresql(tmp_path, postgres):
    back_up_and_restore(tmp_path, {}, {"DATABASE_URL": postgres.new_database()})


@pytest.mark.long
def test_a_file_that_can_not_be_restored_is_named(tmp_path):
    site = Server(tmp_path / "site")
    assert "no site here" in site.run("backup", tmp_path).stderr
    (tmp_path / "letter").write_text("Dear Marge, " * 100)
    with closing(sqlite3.connect(tmp_path / "later")) as later, later:
        later.execute("CREATE TABLE django_migrations (app, name)")
        later.execute(
            "INSERT INTO django_migrations VALUES ('games', '0001_initial'), ('games', '9999')"
        )
    for name, cause in (("letter", "not a Pinochle backup"), ("later", "Upgrade this one first")):
        assert cause in site.run("restore", tmp_path / name).stderr


@pytest.mark.parametrize("damaged_from", [0, 40_960], ids=["header", "pages"])
@pytest.mark.long
def test_a_damaged_database_is_not_served_or_saved_and_a_restore_sets_it_aside(
    tmp_path, damaged_from
):
    site, backup = Server(tmp_path), tmp_path / "good.backup"
    file = tmp_path / "pinochle.sqlite3"
    file.write_bytes(gzip.decompress((KEPT / "site-1.sqlite3.gz").read_bytes()))
    assert site.run("backup", backup).returncode == 0
    with file.open("r+b") as opened:
        opened.seek(damaged_from)
        opened.write(b"tea stain" * 3000)
    damaged = file.read_bytes()
    for arguments, said in (
        (site.command[2:], "restore --replace"),
        (["backup", tmp_path / "bad.backup"], "Nothing was saved"),
        (["restore", backup], "restore --replace"),
        (["restore", "--replace", tmp_path / "secret-key"], "Nothing was changed"),
    ):
        done = site.run(*arguments)
        assert (done.returncode, said in done.stderr, "Traceback" in done.stderr) == (
            1,
            True,
            False,
        )
    assert not (tmp_path / "bad.backup").exists()
    said = site.run("restore", "--replace", backup).stdout
    (aside,) = tmp_path.glob("damaged-*.sqlite3")
    assert (str(aside) in said, "Restored" in said, aside.read_bytes()) == (True, True, damaged)


@pytest.mark.django_db
def test_clearing_out_keeps_accounts_leaderboards_and_shared_games(family):
    score = positions()["score"]
    with time_machine.travel(timezone.now() - timedelta(days=401)):
        gone, ranked, member, friend, returning = (PlayerFactory() for _ in range(5))
        players.sign_up(guest=member, name="Jo", password="queen of spades", email="")
        deal = daily_deal()
        kept = [
            game_at(score, member),
            game_at(score, returning),
            daily_result(deal, ranked, 70).game,
        ]
        kept.append(table_of(friend, returning, state=score))
        game_at(score, gone), game_at(score, ranked), daily_result(deal, gone)
        table_of(gone, friend, state=score)
    kept.append(game_at(score, returning))

    def clear_out(*arguments):
        call_command("clear_out", *arguments, stdout=(said := io.StringIO()))
        return said.getvalue()

    assert clear_out("--dry-run") == "Would delete games: 4, guests: 1.\n"
    assert Game.objects.count() == 9
    assert clear_out() == "Deleted games: 4, guests: 1.\n"
    assert set(Game.objects.all()) == set(kept)
    assert set(Player.objects.all()) == {*family, ranked, member, friend, returning}
    assert [row.name for row in Leaderboard(deal.day).rows(1)] == [ranked.name]


@pytest.mark.django_db
def test_a_guest_who_only_looked_at_their_table_is_not_cleared_out():
    with time_machine.travel(timezone.now() - timedelta(days=401)):
        game = game_at(positions()["play"], guest := PlayerFactory())
    assert GUEST_COOKIE in client_of(guest).get(game.get_absolute_url()).cookies
    call_command("clear_out", stdout=io.StringIO())
    assert Game.objects.get() == game
