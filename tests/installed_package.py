"""The site installed outside the checkout. Slow, so it runs only when named, as CI does."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.real_server import ROOT, Server, Visitor

UV = Path(sys.executable).with_name("uv")


def uv(*arguments):
    subprocess.run([UV, "--quiet", *arguments], check=True)


def wheel(folder):
    uv("build", "--out-dir", folder, ROOT)  # by way of the source archive
    return next(folder.glob("*.whl"))


def git_url(folder):
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_serve_plays_a_game(tmp_path, source):
    uv("venv", "--python", sys.executable, tmp_path / "venv")
    uv(
        "pip",
        "install",
        "--python",
        tmp_path / "venv",
        "-c",
        ROOT / "constraints.txt",
        source(tmp_path),
    )
    command = [tmp_path / "venv/bin/pinochle"]
    with Server(
        tmp_path / "data", command=command, NUMBA_CACHE_DIR=str(tmp_path / "kernels")
    ) as server:
        visitor = Visitor(server.port)
        assert "record.json" in visitor.play_game(target=500, level="sharp")
        for path in ("/static/css/table.css", "/learn/tricks/", "/puzzles/next/"):
            assert visitor.request(path)[0] == 200
