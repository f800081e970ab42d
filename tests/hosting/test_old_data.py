"""What the first release stored must open in every later one. Never regenerate tests/kept/."""

import gzip
import json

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
