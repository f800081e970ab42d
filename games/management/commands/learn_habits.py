from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.search import networks
from games.bots.tools import arena, habits
from games.engine.rules import WITH_BIDDING

LEVELS = ("normal", "sharp")


class Command(BaseCommand):
    help = "Learn, from self-play, the habits by which Sharp reads the other players' cards."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rules", choices=list(WITH_BIDDING), default="partnership")
        parser.add_argument("--deals", type=int, default=1000, help="by Normal, and then by Sharp")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--out", type=Path, help="default: replace the habits that Sharp uses")

    def handle(self, *args: Any, **options: Any) -> None:
        rules, deals, seed = WITH_BIDDING[options["rules"]], options["deals"], options["seed"]
        out = options["out"] or networks.habits_file(rules)
        if deals < 1 or seed < 0:
            raise CommandError("--deals must be at least 1, and --seed at least 0.")
        if not out.parent.is_dir():
            raise CommandError(f"There is no folder {out.parent}.")
        datasets = (
            tqdm(
                arena.self_play(rules, level, deals=deals, seed=seed + number),
                desc=level,
                total=deals,
                unit="deal",
                leave=False,
                disable=None,
            )
            for number, level in enumerate(LEVELS)
        )
        networks.save(habits.learn(rules, datasets, seed), networks.HABITS_SLICE, out)
        self.stdout.write(f"Wrote {out}.")
