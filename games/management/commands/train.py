from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots.search import networks
from games.bots.search.kernels.structs import POLICY_COUNT
from games.bots.tools import training
from games.engine.rules import WITH_BIDDING


class Command(BaseCommand):
    help = "Train Sharp's rollout policy from nothing, by self-play."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--rules", choices=list(WITH_BIDDING), default="partnership")
        parser.add_argument(
            "--steps",
            type=int,
            default=3000,
            help=f"of {training.HANDS_A_STEP} hands, per network",
        )
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument("--out", type=Path, help="default: replace the weights that Sharp uses")

    def handle(self, *args: Any, **options: Any) -> None:
        rules, steps = WITH_BIDDING[options["rules"]], options["steps"]
        out = options["out"] or networks.weights_file(rules)
        if steps < 1 or options["seed"] < 0:
            raise CommandError("--steps must be at least 1, and --seed at least 0.")
        if not out.parent.is_dir():
            raise CommandError(f"There is no folder {out.parent}.")
        with tqdm(total=POLICY_COUNT * steps, unit="step", leave=False, disable=None) as progress:
            trained = training.train(rules, steps, options["seed"], progress.update)
        networks.save(trained, networks.POLICY_SLICE, out)
        self.stdout.write(f"Wrote {out}.")
