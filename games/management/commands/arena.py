import json
import os
import statistics
from dataclasses import replace
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from tqdm import tqdm

from games.bots import levels
from games.bots.search import warm_up
from games.bots.tools.arena import Match, Results, play_deals
from games.engine.errors import Malformed
from games.engine.options import rules_from_text
from games.engine.rules import PRESETS, Rules
from games.engine.standing import Standing


class Command(BaseCommand):
    help = "Play one level against another, each deal once from every side."
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("first", choices=levels.LEVELS, help="the level whose margin is given")
        parser.add_argument("second", choices=levels.LEVELS, help="the level in the other seats")
        parser.add_argument("--rules", choices=list(PRESETS), default="partnership")
        parser.add_argument(
            "--option",
            action="append",
            default=[],
            metavar="NAME=VALUE",
            help="a house rule, as in --option cards_passed=3",
        )
        parser.add_argument("--deals", type=int, default=500)
        parser.add_argument("--games", action="store_true", help="play on until a side has won")
        parser.add_argument(
            "--start",
            type=int,
            nargs="+",
            default=[],
            metavar="N",
            help="the score, or the chips, to start from: one number for all, or one for each side",
        )
        parser.add_argument("--hands-played", type=int, default=0, help="of a match, at the start")
        parser.add_argument("--records", type=Path, help="write every hand here, one record a line")
        parser.add_argument("--seed", type=int, default=1)
        parser.add_argument(
            "--jobs", type=int, default=os.cpu_count() or 1, help="processes (default: all cores)"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        deals, jobs = options["deals"], options["jobs"]
        if deals < 2:
            raise CommandError("--deals must be at least 2, or there is no interval to give.")
        if jobs < 1:
            raise CommandError("--jobs must be at least 1.")
        chosen = dict(option.partition("=")[::2] for option in options["option"])
        try:
            rules = rules_from_text(options["rules"], chosen)
        except Malformed as error:
            raise CommandError(error) from error
        pair, path = (options["first"], options["second"]), options["records"]
        start = _start(rules, options["start"], options["hands_played"])
        match = Match(rules, pair, start, options["games"], keeps_records=bool(path))
        if path and not path.parent.is_dir():
            raise CommandError(f"There is no folder {path.parent}.")
        if "sharp" in pair:
            warm_up.prepare(self.stderr.write)
        tallies = play_deals(match, deals=deals, seed=options["seed"], jobs=min(jobs, deals))
        total = Results()
        # With disable=None, the bar is drawn only on a terminal.
        for tally in tqdm(tallies, total=deals, unit="deal", leave=False, disable=None):
            total.add(tally)
        self.stdout.write("\n".join(_report(match, total)))
        if path:
            path.write_text("".join(json.dumps(record) + "\n" for record in total.records))


def _start(rules: Rules, numbers: list[int], hands: int) -> Standing:
    if not 0 <= hands < (rules.match_hands or 1):
        raise CommandError("--hands-played is for a match of so many hands, and must be fewer.")
    opening = replace(Standing.opening(rules), hands=hands)
    if not numbers:
        return opening
    counts = tuple(numbers * rules.sides if len(numbers) == 1 else numbers)
    if len(counts) != rules.sides:
        raise CommandError(f"--start takes one number, or {rules.sides}.")
    return replace(opening, chips=counts) if rules.is_for_chips else replace(opening, scores=counts)


def _report(match: Match, tally: Results) -> list[str]:
    rules, pair, hands = match.rules, match.levels, tally.outcomes.total()
    mean, error = tally.margin
    digits, unit = (2, "chips") if rules.is_for_chips else (1, "points")
    figure = f"{mean:+.{digits}f} ± {error:.{digits}f} {unit} a hand"
    if match.whole_games:
        figure = f"wins {100 * mean:.1f} ± {100 * error:.1f}% of games"
    lines = [
        f"{pair[0]} against {pair[1]}: {figure} (95%), {len(tally.margins)} deals, {hands} hands"
    ]
    for who, level in enumerate(pair):
        ms = sorted(1000 * seconds for seconds in tally.seconds[who]) or [0.0]
        contracts = (
            f"made {tally.made[who]} of {tally.contracts[who]} contracts"
            f" ({tally.free_made[who]} of {tally.free_contracts[who]} bid freely); "
        )
        lines.append(
            f"{level}: {contracts if rules.has_bidding else ''}"
            f"{statistics.fmean(ms):.2f} ms a decision, p99 {ms[len(ms) * 99 // 100]:.1f} ms"
        )
    if not rules.has_bidding:
        return lines
    for level, blunders in zip(pair, tally.blunders, strict=True):
        counts = ", ".join(f"{blunder} {times}" for blunder, times in blunders.most_common())
        lines.append(f"blunders by {level}: {counts or 'none'}")
    stuck = f"dealer stuck {tally.stuck / hands:.1%}, " if rules.dealer_is_stuck else ""
    lines.append(f"auctions: {stuck}contested {tally.contested / hands:.1%}")
    outcomes = (f"{outcome} {n / hands:.1%}" for outcome, n in tally.outcomes.most_common())
    return [*lines, f"outcomes: {', '.join(outcomes)}"]
