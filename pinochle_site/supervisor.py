"""The production server: one listening socket, shared by worker processes that are kept alive."""

import logging
import multiprocessing
import os
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from multiprocessing.connection import wait

log = logging.getLogger(__name__)

Job = Callable[[], None]

BACKLOG = 1024
SECONDS_TO_STOP = 6  # waitress gives the requests in progress five
SECONDS_BEFORE_RESTART = 1  # so that a worker that can't start doesn't fill the log


def default_workers() -> int:
    """One on Windows, where processes that share a listening socket can block each other."""
    return 1 if sys.platform == "win32" else min(2, os.cpu_count() or 1)


def listen(host: str, port: int) -> socket.socket:
    """Raise OSError if the address is taken."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    with_ipv4 = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server(
        (host, port), family=family, backlog=BACKLOG, dualstack_ipv6=with_ipv4
    )


def home_network_address() -> str:
    """This machine's address as others on its network know it; empty if it is on none."""
    with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe, suppress(OSError):
        probe.connect(("192.0.2.1", 9))  # this only picks a route: nothing is sent
        return str(probe.getsockname()[0])
    return ""


def run(jobs: Sequence[Job]) -> None:
    """Run each job in a process, until Ctrl+C, SIGTERM or the closing of the terminal.

    A job that dies is started again. One that finishes is done.
    """
    _exit_on_signals()
    try:
        running = {_start(job): job for job in jobs}
        while running:
            wait([process.sentinel for process in running])
            for process in [each for each in running if not each.is_alive()]:
                job = running.pop(process)
                if process.exitcode:
                    log.error("A worker died (exit code %s). Starting another.", process.exitcode)
                    time.sleep(SECONDS_BEFORE_RESTART)
                    running[_start(job)] = job
    finally:
        _stop_children()


def _start(job: Job) -> multiprocessing.Process:
    process = multiprocessing.Process(target=_run_child, args=[job], daemon=True)
    process.start()
    return process


def _run_child(job: Job) -> None:
    # Not the parent's handler: an exit raised in the middle of an import can be swallowed.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to act on
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    job()


def _exit_with_parent() -> None:
    """A worker whose parent was killed would otherwise keep the port for ever."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _exit_on_signals() -> None:
    for name in ("SIGINT", "SIGTERM", "SIGHUP"):
        # Windows has no SIGHUP, and `nohup` asks for it to stay ignored.
        number = getattr(signal, name, None)
        if number and signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, lambda *_: sys.exit())


def _stop_children() -> None:
    children = multiprocessing.active_children()
    for child in children:
        child.terminate()
    for child in children:
        child.join(SECONDS_TO_STOP)
        child.kill()
