"""Requests at the table take turns within a process, and moves go ahead of frames.

Python runs one thread at a time in any case. Interleaved, each request finishes later, and holds
the database's lock while it waits for the others. A player feels any wait after a tap, but not a
computer's card that is shown a moment later.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

PATIENCE = 0.25  # seconds; a request that is stuck must not hold up the rest

_turn, _first_frame_in_line = threading.Lock(), threading.Lock()


@contextmanager
def for_a_move() -> Iterator[None]:
    with _patiently(_turn):
        yield


@contextmanager
def for_a_frame() -> Iterator[None]:
    """Frames queue among themselves first, so a move never finds more than one ahead of it."""
    with _patiently(_first_frame_in_line), _patiently(_turn):
        yield


@contextmanager
def _patiently(lock: "threading.Lock") -> Iterator[None]:
    is_held = lock.acquire(timeout=PATIENCE)
    try:
        yield
    finally:
        if is_held:
            lock.release()
