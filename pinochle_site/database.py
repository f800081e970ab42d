"""Getting the database ready, and letting go of it."""

import threading
import weakref
from typing import Any

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.backends.base.base import BaseDatabaseWrapper

MIGRATING = 1500  # any number will do, so long as every server takes the same lock

_this_thread = threading.local()


def prepare() -> None:
    try:
        if connection.vendor == "postgresql":
            # Servers that start together take turns. Closing the connection lets go.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATING])
        call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        fix = "DATABASE_URL" if connection.vendor == "postgresql" else "PINOCHLE_DATA_DIR"
        raise CommandError(f"The database can't be used. Check {fix}. It said: {error}") from error
    finally:
        connection.close()  # nor may it be shared with the server's workers


class _Lifetime:
    """Lasts as long as the thread that holds it."""


def close_with_its_thread(connection: BaseDatabaseWrapper, **signal: Any) -> None:
    """For `connection_created`. The server retires idle threads, and tells no one."""
    _this_thread.lifetime = _Lifetime()
    weakref.finalize(_this_thread.lifetime, connection.connection.close)
