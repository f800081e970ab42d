"""The production server: granian, with a few threads in each worker process."""

import gc
import multiprocessing
import os
import socket
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from django.conf import settings
from django.db.backends.signals import connection_created
from granian.constants import Interfaces
from granian.log import LogLevels
from granian.server import Server

from games.bots import compiling
from pinochle_site import database

THREADS = 4  # one would be quicker still, but a slow upload or a password check would stall it


def check_port(host: str, port: int) -> None:
    """Raise OSError if the address is taken. Granian would share it with another copy, silently."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    socket.create_server((host, port), family=family).close()


def home_network_address() -> str:
    """This machine's address as others on its network know it; empty if it is on none."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # this only picks a route: nothing is sent
        return str(probe.getsockname()[0])
    return ""


def run(*, host: str, port: int, workers: int, names: Sequence[str], for_phones: str) -> None:
    """Serve until interrupted, answering to `names` as well as to the hosts in the settings."""
    server = Server(
        "pinochle_site.wsgi:application",
        address=host,
        port=port,
        interface=Interfaces.WSGI,
        workers=workers,
        blocking_threads=THREADS,
        websockets=False,
        log_level=LogLevels.error,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
    )
    server.serve(target_loader=partial(_load_worker, names, for_phones), wrap_loader=False)


def _load_worker(names: Sequence[str], for_phones: str) -> Callable[..., Any]:
    from pinochle_site.wsgi import application

    connection_created.connect(database.close_with_its_thread)
    compiling.load()
    # Or the collector would keep looking through all of numba, while a player waited.
    gc.freeze()
    gc.set_threshold(2000, 10, 100)  # short pauses, and a long one only every few minutes
    settings.ALLOWED_HOSTS.extend(names)
    settings.HOME_NETWORK_ADDRESS = for_phones
    threading.Thread(target=_leave_with_parent, daemon=True).start()
    return application


def _leave_with_parent() -> None:
    """A worker whose parent was killed would otherwise keep the port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
