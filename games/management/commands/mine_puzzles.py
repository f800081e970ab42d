from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.coach import puzzles
from games.engine.rules import PRESETS


class Command(BaseCommand):
    help = "Withdraw the puzzles that the coach now disputes, and find more in self-play."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--deals", type=int, default=5000, help="the most, for each game")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--out", type=Path, default=puzzles.FILE, help="default: the site's")

    def handle(self, *args: Any, **options: Any) -> None:
        from games.coach import puzzle_mining  # here, so that listing the commands needs no numba

        out: Path = options["out"]
        if not out.parent.is_dir():
            raise CommandError(f"There is no folder {out.parent}.")
        before = puzzles.read(out) if out.exists() else {}
        known = [each for each in before.values() if puzzle_mining.still_holds(each)]
        with puzzles.withdrawn_file(out).open("a", encoding="utf-8") as file:
            file.writelines(f"{code}\n" for code, each in before.items() if each not in known)
        out.write_text("".join(f"{each.as_json()}\n" for each in known), encoding="utf-8")
        for game, wanted in puzzle_mining.WANTED.items():
            of_the_game = [each for each in known if each.game == game]
            found = puzzle_mining.mine(
                PRESETS[game], wanted, of_the_game, deals=options["deals"], seed=options["seed"]
            )
            for puzzle in tqdm(found, game, unit="puzzle", leave=False, disable=None):
                known.append(puzzle)
                with out.open("a", encoding="utf-8") as file:
                    print(puzzle.as_json(), file=file)
        self.stdout.write(f"{out} has {len(known)} puzzles.")
