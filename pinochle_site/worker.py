"""One worker process of the production server: waitress, with a few threads.

Waitress reads a whole request before it gives it a thread, and buffers the reply, so a phone that
loses its signal holds up no one. Its threads, and their database connections, last as long as it.
"""

import gc
import signal
import socket
import sys
import threading
from collections.abc import Sequence

from django.conf import settings
from waitress.server import create_server

from games.bots.search import warm_up

THREADS = 4  # one would be quicker still, but a password check or a download would stall it
CONNECTIONS = 900  # under the usual limit of 1024 open files
SILENT_SECONDS = 30  # after which a connection is dropped, with or without half a request
LARGEST_BODY = 32 * 1024 * 1024  # up to this, the site itself says in plain words what is too big


def serve(listener: socket.socket, names: Sequence[str], for_phones: str) -> None:
    """Answer to `names` as well as to the hosts in the settings."""
    from pinochle_site.wsgi import application

    settings.ALLOWED_HOSTS.extend(names)
    settings.HOME_NETWORK_ADDRESS = for_phones
    gc.set_threshold(2000, 10, 100)  # short pauses, and a long one only every few minutes
    if warm_up.is_compiled():
        _load_kernels()
    else:
        warm_up.warming_up.set()
        threading.Thread(target=_load_kernels, daemon=True).start()
    server = create_server(
        application,
        sockets=[listener],
        threads=THREADS,
        connection_limit=CONNECTIONS,
        asyncore_use_poll=True,
        channel_timeout=SILENT_SECONDS,
        cleanup_interval=5,
        max_request_body_size=LARGEST_BODY,
        clear_untrusted_proxy_headers=False,  # proxies.py decides whom to believe
        log_socket_errors=False,
        ident="",
    )
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # waitress then finishes its requests
    server.run()
    sys.exit(1)  # a worker is never done: if it was stopped by itself, another must take its place


def _load_kernels() -> None:
    warm_up.load_when_compiled()
    gc.freeze()  # or the collector would keep looking through all of numba, while a player waited
