"""How a kernel is compiled."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

from games.bots.search.build_id import current

Function = TypeVar("Function", bound=Callable[..., Any])


def kernel(function: Function) -> Function:
    """Compile a function on first use, keep it on disk, and run it without the GIL."""
    # numba sees changes only to a function's own file, not to those of the kernels it calls.
    # It names cache files after the function, so with this a stale one is never found.
    function.__qualname__ += f"_{current()}"
    return cast(Function, numba.njit(function, cache=True, nogil=True, error_model="numpy"))


def inlined(function: Function) -> Function:
    """Compile a small function into each kernel that calls it."""
    return cast(Function, numba.njit(function, forceinline=True, error_model="numpy"))
