import re
import sys
import time
from pathlib import Path
from statistics import fmean

import pytest

from games.bots.arena import Tally, play_deals
from games.engine.rules import PARTNERSHIP, PRESETS
from tests.benchmarks.measuring import compare
from tests.serving import Server, Visitor

MEMORY_LIMIT = 300  # MB in any one process


def peak_megabytes(pid):
    """The most memory that a process, or any child that it still has, has ever held."""
    process = Path(f"/proc/{pid}")
    own = int(re.search(r"VmHWM:\s+(\d+)", (process / "status").read_text())[1]) / 1024
    children = " ".join(path.read_text() for path in process.glob("task/*/children")).split()
    return max([own, *map(peak_megabytes, children)])


@pytest.mark.skipif(sys.platform != "linux", reason="reads memory from /proc")
def test_a_second_start_is_quick_and_sharp_needs_little_memory(tmp_path):
    starts = []
    for _ in range(2):
        started = time.perf_counter()
        with Server(tmp_path, NUMBA_CACHE_DIR=str(tmp_path / "kernels")) as server:
            starts.append(time.perf_counter() - started)
            Visitor(server.port).play_game(level="sharp", target="500")
            memory = peak_megabytes(server.process.pid)
        print(f"\nThe largest server process after a game with Sharp: {memory:.0f} MB")
        assert memory < MEMORY_LIMIT
    compare("A second start", starts[1], "the first", starts[0], 0.2)


def thinking_time(rules):
    total = Tally()
    for tally in play_deals(rules, ("sharp", "normal"), deals=20, seed=1, jobs=1):
        total.add(tally)
    return fmean(total.seconds[0])


@pytest.mark.parametrize(("game", "limit"), [("auction", 2), ("passing", 3), ("double-deck", 3)])
def test_sharp_thinks_little_longer_in_the_other_games(game, limit):
    cost, base = thinking_time(PRESETS[game]), thinking_time(PARTNERSHIP)
    compare(f"A decision in {game}", cost, "one in partnership", base, limit)
