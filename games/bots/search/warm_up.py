"""Getting Sharp's kernels ready, so that no request ever waits for the compiler."""

import os
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from pathlib import Path

from games.bots.search.build_id import KERNELS, current

# Set while a server answers requests without the kernels. Elsewhere they load on first use.
warming_up = threading.Event()


class WarmingUp(Exception):
    """Sharp or the coach was needed before the kernels were ready."""


def check_ready() -> None:
    if warming_up.is_set():
        raise WarmingUp


def cache_folder() -> Path:
    """The site's settings choose the folder; without them, numba keeps the cache by the source."""
    return Path(os.environ.get("NUMBA_CACHE_DIR") or KERNELS / "__pycache__").resolve()


def _marker() -> Path:
    return cache_folder() / f"ready-{current()}"


def is_compiled() -> bool:
    return _marker().exists()


def compile_here() -> None:
    """Fill the cache. Call it in a process of its own, which takes the compiler's memory away."""
    load()
    cache_folder().mkdir(parents=True, exist_ok=True)
    _marker().touch()


def prepare(announce: Callable[[str], None]) -> None:
    """Fill the cache if it is cold, and wait for that."""
    if is_compiled():
        return
    announce("Compiling the Sharp player. This happens once, and takes up to a minute.")
    # The child must import this very copy of the package, whatever the working folder holds.
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)}
    subprocess.run([sys.executable, "-P", "-m", __name__], env=environment, check=True)


def load() -> None:
    """Bring every kernel into this process, from the cache if it is there."""
    # Imported here, so that Easy and Normal never import numba.
    from games.bots.search import evaluation, two_hand

    evaluation.run_every_kernel()
    two_hand.run_every_kernel()


def load_when_compiled() -> None:
    """Wait for another process to fill the cache."""
    while not is_compiled():
        time.sleep(0.25)
    load()
    warming_up.clear()


if __name__ == "__main__":
    compile_here()
