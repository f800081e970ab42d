import contextlib
import os
import subprocess
import tempfile
from pathlib import Path

import pytest

from tests import simulated_players
from tests.postgres import Cluster
from tests.real_server import NO_DATABASE, Server, Visitor


def test_fifty_kills(tmp_path, database):
    with Server(tmp_path, "--workers", "2", PINOCHLE_LIMIT_SCALE="100", **database) as server:
        log = simulated_players.play_through_kills(server, kills=50, tables=20)
        print(f"\n50 kills: all {len(log.acknowledged)} acknowledged moves are stored")


@pytest.fixture
def small_disk():
    folder = Path(tempfile.mkdtemp())  # pytest's own folders are closed to PostgreSQL's user
    if subprocess.run(["mount", "-t", "tmpfs", "-o", "size=200m", "none", folder]).returncode:
        pytest.skip("only root can make a small disk to fill")
    yield folder
    subprocess.run(["umount", "--lazy", folder], check=True)
    folder.rmdir()


def test_a_disk_that_is_really_full(tmp_path, small_disk):
    with contextlib.ExitStack() as stack:
        if os.environ.get("TEST_DATABASE_URL"):
            url = stack.enter_context(Cluster(small_disk)).new_database()
            server = stack.enter_context(Server(tmp_path, may_log=NO_DATABASE, DATABASE_URL=url))
        else:
            server = stack.enter_context(
                Server(small_disk, log=tmp_path / "log", may_log=NO_DATABASE)
            )
        tables_in_play = simulated_players.sit_down(server.port, 20, "normal")
        with contextlib.suppress(OSError), (small_disk / "filler").open("wb", 0) as filler:
            while True:
                filler.write(bytes(4096))
        full = simulated_players.play(tables_in_play, 15, every=0.1, hurry=0)
        assert full.errors
        assert all("503 for" in error for error in full.errors), set(full.errors)
        assert Visitor(server.port).request("/healthz")[0] == 503
        (small_disk / "filler").unlink()
        simulated_players.play(tables_in_play, 2, every=0.1, hurry=0)
        after = simulated_players.play(tables_in_play, 3, every=0.1, hurry=0)
        assert not after.errors
        after.acknowledged += full.acknowledged
        simulated_players.check_nothing_was_lost(server, tables_in_play, after)
        assert Visitor(server.port).start()
        print(f"\nDisk full: {len(full.errors)} replies of 'try again', and nothing lost")
