"""Requests at the table take turns within a process.

Python runs one thread at a time in any case. Interleaved, each request finishes later, and holds
the database's lock while it waits for the others.
"""

import threading
from collections.abc import Callable
from functools import wraps
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")

LOCK_TIMEOUT = 0.25  # seconds; a request that is stuck must not hold up the rest

_turn = threading.Lock()


def in_turn(view: Callable[P, R]) -> Callable[P, R]:
    @wraps(view)
    def waiting(*args: P.args, **kwargs: P.kwargs) -> R:
        has_turn = _turn.acquire(timeout=LOCK_TIMEOUT)
        try:
            return view(*args, **kwargs)
        finally:
            if has_turn:
                _turn.release()

    return waiting
