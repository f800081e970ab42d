import shutil
import subprocess
import sys

import pytest

from games.bots.search import build_id, warm_up


@pytest.mark.long
def test_only_a_cold_cache_is_announced(tmp_path, monkeypatch):
    warm_up.load()  # so that the copy is warm, and the child has nothing slow to do
    shutil.copytree(warm_up.cache_folder(), tmp_path / "kernels")
    for marker in tmp_path.glob("kernels/ready-*"):
        marker.unlink()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "kernels"))
    said = []
    warm_up.prepare(said.append)
    warm_up.prepare(said.append)
    assert len(said) == 1
    assert "Compiling" in said[0]


def test_a_change_to_any_kernel_file_makes_a_new_build(tmp_path, monkeypatch):
    shutil.copytree(build_id.KERNELS, tmp_path / "kernels")
    monkeypatch.setattr(build_id, "KERNELS", tmp_path / "kernels")
    before = build_id.current.__wrapped__()
    assert build_id.current.__wrapped__() == before
    with (tmp_path / "kernels" / "bitsets.py").open("a") as file:
        file.write("# an upgrade\n")
    assert build_id.current.__wrapped__() != before


@pytest.mark.long
def test_nothing_is_compiled_or_loaded_during_a_move():
    script = """
from numba.core import event
from games.bots.search import warm_up
from games.engine.rules import PRESETS
from tests.bots.positions import move, whole_hands
warm_up.load()
with event.install_recorder("numba:compiler_lock") as recorder:
    for rules in PRESETS.values():
        positions = whole_hands(rules, 1)[0]
        for hand in positions[:12] + positions[-12:]:
            move(hand, "sharp")
print(len(recorder.buffer))
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "0"


def test_another_processor_makes_a_new_build(monkeypatch):
    before = build_id.current.__wrapped__()
    monkeypatch.setattr("llvmlite.binding.get_host_cpu_name", lambda: "another")
    assert build_id.current.__wrapped__() != before
