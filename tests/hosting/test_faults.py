"""Real server processes, and things going wrong under them."""

import re
import resource
from concurrent.futures import ThreadPoolExecutor
from copy import deepcopy

import pytest

from tests import simulated_players
from tests.real_server import NO_DATABASE, Server, Visitor, first_move

ONE = ("--workers", "1")


@pytest.mark.long
def test_two_processes_apply_a_move_once_and_deal_one_day_alike(tmp_path, database):
    with Server(tmp_path, *ONE, **database) as one, Server(tmp_path, *ONE, **database) as other:
        visitor = Visitor(one.port)
        page = visitor.start()

        def at_once(visitor, *request):
            copies = [deepcopy(visitor) for _ in range(20)]
            for copy in copies[::2]:
                copy.port = other.port
            with ThreadPoolExecutor(20) as pool:
                return list(pool.map(lambda copy: copy.request(*request), copies))

        while "Next hand" not in page:
            replies = at_once(visitor, *first_move(page), True)
            assert {status for status, _ in replies} == {200}
            assert sum("moved on" not in reply for _, reply in replies) == 1
            _, page = visitor.request(visitor.table)
        at_once(visitor, *first_move(page), True)
        assert len(one.hands()) == 2

        assert {status for status, _ in at_once(visitor, "/daily/", {})} == {200}
        assert len(one.query("SELECT * FROM games_sharedresult")) == 1

        # With the stored replies gone, the second process must think them all out for itself.
        results = []
        for server in (one, other):
            player = Visitor(server.port)
            player.request("/")
            _, page = player.request("/daily/", {})
            while "game-over" not in page:
                _, page = player.move(page)
            results.append(player.request(re.search(r'href="([^"]+record.json)', page)[1])[1])
            delete_player = (
                "from games.models import SharedReply; SharedReply.objects.all().delete()"
            )
            assert server.run("shell", "-c", delete_player).returncode == 0
        assert len({result.split('"names"')[0] for result in results}) == 1


@pytest.mark.long
def test_no_acknowledged_move_is_lost_to_a_kill(tmp_path, database):
    with Server(tmp_path, *ONE, **database) as server:
        simulated_players.play_through_kills(server, kills=2, tables=6)


def try_again_then_carry_on(server, fail, mend):
    visitor = Visitor(server.port)
    page = visitor.start()
    before = server.hands()
    fail()
    status, said = visitor.move(page)
    assert (status, "Please try again" in said) == (503, True)
    assert Visitor(server.port).request("/healthz")[0] == 503
    mend()
    assert server.hands() == before
    # Each of the server's threads may have a dead connection to find out about.
    assert any(visitor.move(page, htmx=True)[0] == 200 for _ in range(8))
    assert server.hands() != before
    assert any(server.answers() for _ in range(8))


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
@pytest.mark.long
def test_a_disk_that_takes_no_more(tmp_path):
    with Server(tmp_path, *ONE, may_log=NO_DATABASE) as server:

        def limit(size):
            for pid in server.processes():
                resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

        try_again_then_carry_on(server, lambda: limit(4096), lambda: limit(resource.RLIM_INFINITY))


def test_postgresql_restarted_mid_game(tmp_path, postgres):
    url = postgres.new_database()
    with Server(tmp_path, *ONE, may_log=NO_DATABASE, DATABASE_URL=url) as server:
        try_again_then_carry_on(server, postgres.stop, postgres.start)
