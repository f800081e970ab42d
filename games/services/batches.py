"""Long jobs on the database, cut into short transactions so that no one's move has to wait."""

import time
from collections.abc import Callable, Iterable

from django.db import transaction

SIZE = 10


def run(work: Callable[[list[int]], object], ids: Iterable[int]) -> None:
    """Call `work` with a few of the ids at a time, each time in a transaction."""
    waiting = list(ids)
    for start in range(0, len(waiting), SIZE):
        began = time.monotonic()
        with transaction.atomic():
            work(waiting[start : start + SIZE])
        # SQLite has no queue for its lock: a waiting writer only tries again now and then.
        time.sleep(2 * (time.monotonic() - began))
