from pathlib import Path
from typing import Any

import numpy as np
from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots import levels
from games.bots.search import game_value
from games.bots.tools import arena, win_chances
from games.engine.rules import WITH_BIDDING


class Command(BaseCommand):
    help = "Work out, from self-play, the chance of winning a game from every score."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rules", choices=list(WITH_BIDDING), default="partnership")
        parser.add_argument("--level", choices=levels.LEVELS, default="normal")
        parser.add_argument("--deals", type=int, default=3000)
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--out", type=Path, help="default: replace the tables that Sharp uses")

    def handle(self, *args: Any, **options: Any) -> None:
        rules, deals = WITH_BIDDING[options["rules"]], options["deals"]
        out = options["out"] or game_value.tables_file(rules)
        if deals < 20:
            raise CommandError("--deals must be at least 20.")
        if not out.parent.is_dir():
            raise CommandError(f"There is no folder {out.parent}.")
        hands = arena.self_play(rules, options["level"], deals=deals, seed=options["seed"])
        progress = tqdm(hands, total=deals, unit="deal", leave=False, disable=None)
        tables: dict[str, Any] = win_chances.tables_from(rules, progress)
        with out.open("wb") as file:
            np.savez_compressed(file, **tables)
        self.stdout.write(f"Wrote {out}.")
