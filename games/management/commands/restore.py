from pathlib import Path
from typing import Any

from django.contrib.auth.models import User
from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.models import Game, Player
from pinochle_site import backups, database


class Command(BaseCommand):
    help = "Fill this site's database, SQLite or PostgreSQL, from a backup. Stop the site first."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="discard what the site holds")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        database.prepare()
        if not replace and (Player.objects.exists() or User.objects.exists()):
            raise CommandError("This site already has players. Add --replace to discard them.")
        try:
            backups.restore(file.expanduser())
        except backups.Unusable as error:
            raise CommandError(f"{error} Nothing was changed.") from error
        self.stdout.write(
            f"Restored. Players: {Player.objects.count()}. Games: {Game.objects.count()}."
        )
