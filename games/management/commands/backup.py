import sqlite3
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError, connection
from django.utils import timezone

from pinochle_site import backups


class Command(BaseCommand):
    help = "Save the whole site to one file. It is safe to run while the site is being played."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", default=".", help="a new file, or a folder for one")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        path = Path(file).expanduser()
        if path.is_dir():
            path /= f"pinochle-{timezone.localtime():%Y-%m-%d-%H%M%S}.backup"
        if path.exists():
            raise CommandError(f"{path} is there already. Choose another name.")
        try:
            if "games_game" not in connection.introspection.table_names():
                raise CommandError(
                    "There is no site here to back up. Check PINOCHLE_DATA_DIR and DATABASE_URL."
                )
            backups.back_up(path)
        except (OSError, sqlite3.Error, DatabaseError, backups.Unusable) as error:
            raise CommandError(f"Nothing was saved to {path}: {error}") from error
        self.stdout.write(
            f"Saved the {connection.display_name} database {connection.settings_dict['NAME']} "
            f"to {path}. That file holds the site's secret key, so keep it private."
        )
