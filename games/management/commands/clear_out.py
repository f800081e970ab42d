from datetime import timedelta
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.utils import timezone

from games.services import cleanup
from games.services.players import COOKIE_AGE

FEWEST_DAYS, MOST_DAYS = 30, 36_500


class Command(BaseCommand):
    help = "Delete the games of guests who are long gone. Accounts and leaderboards stay whole."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--days",
            type=int,
            default=COOKIE_AGE.days,
            help="since a guest last played (default: %(default)s, when their cookie has expired)",
        )
        parser.add_argument("--dry-run", action="store_true", help="only count")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not FEWEST_DAYS <= days <= MOST_DAYS:
            raise CommandError(f"--days must be from {FEWEST_DAYS} to {MOST_DAYS}.")
        since = timezone.now() - timedelta(days=days)
        counts = {
            "games": cleanup.abandoned_games(since).count(),
            "guests": cleanup.departed_guests(since).count(),
        }
        others = cleanup.clear_out_features(since=since, dry_run=dry_run)
        counts |= {what: count for what, count in others.items() if count}
        if not dry_run:
            cleanup.clear_out(since=since)
            call_command("clearsessions")
        listed = ", ".join(f"{what}: {count}" for what, count in counts.items())
        self.stdout.write(f"{'Would delete' if dry_run else 'Deleted'} {listed}.")
