import json
from pathlib import Path
from statistics import fmean
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots import levels
from games.coach import losses
from games.engine.rules import PRESETS


class Command(BaseCommand):
    help = "Review each level's play of one game, for the figures that Statistics compares with."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rules", choices=list(PRESETS), default="partnership")
        parser.add_argument("--deals", type=int, default=100)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--out", type=Path, default=losses.FILE, help="default: the site's")

    def handle(self, *args: Any, **options: Any) -> None:
        rules, deals, out = PRESETS[options["rules"]], options["deals"], options["out"]
        if deals < 1:
            raise CommandError("--deals must be at least 1.")
        if not out.parent.is_dir():
            raise CommandError(f"There is no folder {out.parent}.")
        figures = {"hands": deals}
        for level in levels.LEVELS:
            hands = losses.measure(rules, level, deals=deals, seed=options["seed"])
            parts = zip(*tqdm(hands, level, deals, leave=False, disable=None), strict=True)
            figures[level] = losses.Losses(*(round(fmean(part), 2) for part in parts))._asdict()
        games = json.loads(out.read_text(encoding="utf-8")) if out.exists() else {}
        out.write_text(
            json.dumps(games | {rules.preset: figures}, indent=1) + "\n", encoding="utf-8"
        )
        self.stdout.write(f"{rules.preset}: {json.dumps(figures)}")
