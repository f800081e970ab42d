"""Real servers under simulated players. TABLES=400,500 looks for where they saturate."""

import os
import re
from pathlib import Path
from statistics import median

import pytest

from tests import simulated_players
from tests.benchmarks.measuring import compare, p95
from tests.real_server import Server

SECONDS = int(os.environ.get("SECONDS_OF_PLAY", "120"))
EVERY = 6  # seconds between a player's moves
ROOMY = {"PINOCHLE_LIMIT_SCALE": "100"}  # everyone comes from one address


def megabytes(server):
    """Shared pages are counted once."""
    rollups = (Path(f"/proc/{pid}/smaps_rollup").read_text() for pid in server.processes())
    return sum(int(re.search(r"Pss: +(\d+)", text)[1]) for text in rollups) // 1024


def processor_seconds(server):
    stats = (
        Path(f"/proc/{pid}/stat").read_text().rsplit(")")[-1].split() for pid in server.processes()
    )
    return sum(int(stat[11]) + int(stat[12]) for stat in stats) / os.sysconf("SC_CLK_TCK")


@pytest.mark.parametrize(("level", "wanted"), [("normal", 300), ("sharp", 60)])
def test_many_tables(tmp_path, database, level, wanted):
    with Server(tmp_path, "--workers", "2", **ROOMY, **database) as server:
        simulated_players.play(
            simulated_players.sit_down(server.port, 8, level), 3, every=0, hurry=0
        )  # to warm it up
        idle = simulated_players.play(
            simulated_players.sit_down(server.port, 1, level), 20, every=0.1, hurry=0
        )
        for tables in map(int, os.environ.get("TABLES", str(wanted)).split(",")):
            tables_in_play, used = (
                simulated_players.sit_down(server.port, tables, level),
                processor_seconds(server),
            )
            log = simulated_players.play(tables_in_play, SECONDS, EVERY)
            cores = (processor_seconds(server) - used) / (SECONDS + EVERY)
            print(
                f"\n{tables} tables against {level}: {len(log.move_times)} moves, "
                f"{log.requests} requests, {len(log.errors)} errors, {cores:.2f} cores, "
                f"{megabytes(server)} MB; median move {median(log.move_times) * 1000:.0f} ms"
            )
            assert not log.errors
            simulated_players.check_nothing_was_lost(server, tables_in_play, log)
            compare(
                "A move's p95", p95(log.move_times), "on an idle server", p95(idle.move_times), 5
            )
