"""A name for this build of the kernels, which changes whenever they must be compiled again."""

import hashlib
import os
import sys
from functools import cache
from importlib.metadata import version
from pathlib import Path

KERNELS = Path(__file__).with_name("kernels")


@cache
def current() -> str:
    """Name this build of the kernels. It changes with whatever numba's own cache depends on."""
    files = [(path, path.stat().st_mtime, path.read_bytes()) for path in KERNELS.rglob("*.py")]
    build = (sorted(files), version("numba"), sys.version, _processor())
    return hashlib.sha256(repr(build).encode()).hexdigest()[:12]


def _processor() -> tuple[str, ...]:
    from llvmlite import binding  # here, so that Easy and Normal never import it

    chosen = (os.environ.get(name, "") for name in ("NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES"))
    return binding.get_host_cpu_name(), binding.get_host_cpu_features().flatten(), *chosen
