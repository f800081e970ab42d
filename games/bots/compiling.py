"""Getting Sharp's kernels ready, so that no player ever waits for the compiler."""

import hashlib
import os
import platform
import subprocess
import sys
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from pathlib import Path

KERNELS = Path(__file__).with_name("kernels")


@cache
def fingerprint() -> str:
    """Name this build of the kernels. Touching any of their files makes it another."""
    files = [(path, path.stat().st_mtime, path.read_bytes()) for path in KERNELS.glob("*.py")]
    build = (sorted(files), version("numba"), sys.version, platform.machine())
    return hashlib.sha256(repr(build).encode()).hexdigest()[:12]


def cache_folder() -> Path:
    """The site's settings choose the folder; without them, numba keeps the cache by the source."""
    return Path(os.environ.get("NUMBA_CACHE_DIR") or KERNELS / "__pycache__").resolve()


def prepare(announce: Callable[[str], None]) -> None:
    """Fill the cache if it is cold. A child does it, and takes the compiler's memory with it."""
    folder = cache_folder()
    ready = folder / f"ready-{fingerprint()}"
    if ready.exists():
        return
    announce("Compiling the Sharp player. This happens once, and takes up to a minute.")
    # The child must import this very copy of the package, whatever the working folder holds.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-P", "-m", __name__], env=environment, check=True)
    folder.mkdir(parents=True, exist_ok=True)
    ready.touch()


def load() -> None:
    """Bring every kernel into this process, from the cache if it is there."""
    from games.bots import appraisal  # here, so that Easy and Normal never import numba

    appraisal.rehearse()


if __name__ == "__main__":
    load()
