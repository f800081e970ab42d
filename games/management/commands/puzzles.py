from typing import Any

from django.core.management.base import BaseCommand

from games.coach import puzzles
from games.management.output import print_line


class Command(BaseCommand):
    help = "Print each puzzle as a hand record, stopped at the decision, with its answers."
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        for puzzle in puzzles.shipped().values():
            print_line(self.stdout, puzzle.as_json())
