import re
import sys
import time
from functools import cache
from pathlib import Path
from statistics import fmean, quantiles

import pytest

from games.bots.tools.arena import Match, Results, play_deals
from games.engine.options import rules_for
from games.engine.rules import PARTNERSHIP, PRESETS
from games.engine.standing import Standing
from tests.benchmarks.measuring import compare
from tests.real_server import Server, Visitor

MEMORY_LIMIT = 300  # MB in any one process
OTHER_GAMES = {name: rules for name, rules in PRESETS.items() if rules != PARTNERSHIP}
OTHER_GAMES["double-deck with passing"] = rules_for("double-deck", {"cards_passed": 4})


def peak_megabytes(pid):
    """The most memory that a process, or any child that it still has, has ever held."""
    process = Path(f"/proc/{pid}")
    own = int(re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())[1]) / 1024
    children = " ".join(path.read_text() for path in process.glob("task/*/children")).split()
    return max([own, *map(peak_megabytes, children)])


@pytest.mark.skipif(sys.platform != "linux", reason="reads memory from /proc")
def test_a_first_start_deals_at_once_and_sharp_needs_little_memory(tmp_path):
    starts = []
    for _ in range(2):
        Server.static_files = None  # a first start has none collected
        started = time.perf_counter()
        with Server(tmp_path, NUMBA_CACHE_DIR=str(tmp_path / "kernels")) as server:
            Visitor(server.port).start()
            starts.append(time.perf_counter() - started)
            Visitor(server.port).play_game(level="sharp", target="500")
            memory = peak_megabytes(server.process.pid)
        print(f"\nA game with Sharp was over {time.perf_counter() - started:.0f} s after the start")
        print(f"The largest server process after it: {memory:.0f} MB")
        assert memory < MEMORY_LIMIT
    compare("Cards in hand after a first start", starts[0], "a second", starts[1], 2)


@cache
def thinking_times(rules):
    total = Results()
    match = Match(rules, ("sharp", "normal"), Standing.opening(rules))
    for tally in play_deals(match, deals=20, seed=1, jobs=1):
        total.add(tally)
    return total.seconds[0]


@pytest.mark.parametrize("game", OTHER_GAMES)
def test_sharp_thinks_little_longer_in_the_other_games(game):
    times, base = thinking_times(OTHER_GAMES[game]), thinking_times(PARTNERSHIP)
    limit = 2 if game == "auction" else 3
    compare(f"A decision in {game}", fmean(times), "one in partnership", fmean(base), limit)
    if game == "two-hand":
        slowest, usual = (quantiles(each, n=100)[-1] for each in (times, base))
        compare("Its 99th percentile", slowest, "partnership's", usual, limit)
