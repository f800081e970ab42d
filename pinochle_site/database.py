"""Getting the database ready, and telling when a SQLite file is damaged."""

import sqlite3
from contextlib import closing
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.utils import timezone

from games.models import HealthCheck

MIGRATING = 1500  # any number will do, so long as every server takes the same lock
_DAMAGE_CODES = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def prepare() -> None:
    if damage := own_damage():
        raise CommandError(
            f"The database {settings.SQLITE_FILE} is damaged ({damage}). Nothing was changed. "
            "Bring back a backup with: pinochle restore --replace FILE"
        )
    try:
        if connection.vendor == "postgresql":
            # Servers that start together take turns. Closing the connection lets go.
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATING])
        call_command("migrate", interactive=False, verbosity=0)
        HealthCheck.write()
    except DatabaseError as error:
        fix = "DATABASE_URL" if connection.vendor == "postgresql" else "PINOCHLE_DATA_DIR"
        raise CommandError(f"The database can't be used. Check {fix}. It said: {error}") from error
    finally:
        connection.close()  # nor may it be shared with the server's workers


def damage_in(path: Path) -> str:
    """Return SQLite's first complaint about a file, or "" if it has none."""
    try:
        with closing(sqlite3.connect(path)) as file:
            (verdict,) = file.execute("PRAGMA quick_check(1)").fetchone()
    except sqlite3.DatabaseError as error:
        # The low byte is the kind of error. The other kinds, such as a lock, are not damage.
        return str(error) if error.sqlite_errorcode & 0xFF in _DAMAGE_CODES else ""
    return "" if verdict == "ok" else str(verdict).splitlines()[-1]


def own_damage() -> str:
    is_in_use = connection.vendor == "sqlite" and settings.SQLITE_FILE.exists()
    return damage_in(settings.SQLITE_FILE) if is_in_use else ""


def set_aside() -> Path:
    """Rename the site's SQLite file, with the log that may hold its latest writes."""
    connection.close()
    aside = settings.DATA_DIR / f"damaged-{timezone.localtime():%Y-%m-%d-%H%M%S}.sqlite3"
    for ending in ("", "-wal", "-shm"):
        if (part := Path(f"{settings.SQLITE_FILE}{ending}")).exists():
            part.rename(f"{aside}{ending}")
    return Path(aside)
