"""Getting the database ready, for the commands that can't assume it is."""

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection

MIGRATING = 1500  # any number will do, so long as every server takes the same lock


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
