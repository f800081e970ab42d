"""What the first release stored must open in every later one. Never regenerate tests/kept/."""

import gzip
import json
import sqlite3
from contextlib import closing

import pytest

from games.engine.record import from_record, report
from tests.real_server import KEPT, Server, Visitor


def test_a_record_of_format_1():
    hand = from_record(json.loads((KEPT / "record-1.json").read_text()))
    assert report(hand)["result"] == json.loads((KEPT / "site-1.json").read_text())["result"]


@pytest.mark.long
def test_the_first_releases_database_and_cookies(tmp_path, database):
    kept = json.loads((KEPT / "site-1.json").read_text())
    file = tmp_path / "pinochle.sqlite3"
    file.write_bytes(gzip.decompress((KEPT / "site-1.sqlite3.gz").read_bytes()))
    server = Server(tmp_path, "--workers", "1", PINOCHLE_SECRET_KEY=kept["key"], **database)
    if database:
        assert server.run("restore", file).returncode == 0
    with server:
        for person in kept["people"]:
            visitor = Visitor(server.port)
            visitor.cookies = person["cookies"]
            data = json.loads(visitor.request("/account/download/")[1])
            assert [[hand["actions"] for hand in g["hands"]] for g in data["games"]] == person[
                "hands"
            ]
            for path, words in person["pages"].items():
                status, page = visitor.request(path)
                assert (status, words in page) == (200, True), path
            for table in person["to_move"]:
                before = server.hands()
                assert visitor.move(visitor.request(table)[1])[0] == 200
                assert server.hands() != before


@pytest.mark.long
def test_the_first_releases_daily_deals_and_the_right_to_see_them(tmp_path, database):
    file = tmp_path / "pinochle.sqlite3"
    file.write_bytes(gzip.decompress((KEPT / "site-1.sqlite3.gz").read_bytes()))
    columns = {
        "reply": "after, CAST(actions AS text)",
        "result": "score, bid, signed_in, hidden, game_id, player_id",
        "count": '"of", value, players',
    }
    deals = "SELECT CAST(day AS text), dealer, CAST(cards AS text), par FROM games_{}deal"
    rights = "SELECT codename FROM auth_user_user_permissions JOIN auth_permission p"
    with closing(sqlite3.connect(file)) as old, old:
        days = old.execute(deals.format("daily")).fetchall()
        rows = {
            table: old.execute(f"SELECT deal_id, {listed} FROM games_daily{table}").fetchall()
            for table, listed in columns.items()
        }
        games = old.execute("SELECT daily_id, id FROM games_game WHERE daily_id > ''").fetchall()
        old.execute(
            "INSERT INTO auth_user_user_permissions (user_id, permission_id) SELECT u.id, p.id "
            "FROM auth_user u, auth_permission p WHERE codename = 'view_dailydeal'"
        )
    server = Server(tmp_path, "--workers", "1", **database)
    if database:
        assert server.run("restore", file).returncode == 0

    def by_day(listed, table, link="deal_id"):
        joined = f"games_{table} t JOIN games_shareddeal d ON t.{link} = d.id"
        return sorted(server.query(f"SELECT CAST(day AS text), {listed} FROM {joined}"))

    with server:
        assert server.query(deals.format("shared")) == days != []
        for table, listed in columns.items():
            assert by_day(listed, f"shared{table}") == sorted(rows[table]) != []
        assert by_day("t.id", "game", "shared_deal_id") == sorted(games) != []
        assert server.query(f"{rights} ON p.id = permission_id") == [("view_shareddeal",)]
