from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from games.models import Game, Player
from pinochle_site import backups, database


class Command(BaseCommand):
    help = "Fill this site's database, SQLite or PostgreSQL, from a backup. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="discard what the site holds")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        try:
            backups.restore(file.expanduser(), lambda: self._make_room(replace))
        except backups.Unusable as error:
            raise CommandError(f"{error} Nothing was changed.") from error
        except (OSError, DatabaseError) as error:
            raise CommandError(f"The backup was not restored: {error}") from error
        self.stdout.write(
            f"Restored. Players: {Player.objects.count()}. Games: {Game.objects.count()}."
        )

    def _make_room(self, replace: bool) -> None:
        if replace and database.own_damage():
            self.stdout.write(
                f"The database was damaged. It is set aside as {database.set_aside()}"
            )
        database.prepare()
        if not replace and (Player.objects.exists() or User.objects.exists()):
            raise CommandError("This site already has players. Add --replace to discard them.")
