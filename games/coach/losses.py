"""The points that a reviewed hand lost, and what each level loses when reviewed in the same way."""

import json
import random
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import NamedTuple

from games.bots import levels
from games.bots.tools import arena
from games.coach import review
from games.coach.decision_kinds import kind_of
from games.engine.playable_hand import begin_hand
from games.engine.rules import Rules

FILE = Path(__file__).with_name("level_losses.json")


class Losses(NamedTuple):
    """In points, or in chips."""

    bidding: float
    play: float


def losses_in(rules: Rules, actions: Sequence[str], verdicts: Iterable[review.Verdict]) -> Losses:
    """Small losses count too. A large one that the review excused, for the game's sake, doesn't."""
    lost = {False: 0.0, True: 0.0}
    for verdict in verdicts:
        if verdict.flagged or verdict.cost < review.least_cost_flagged(rules):
            lost[kind_of(rules, actions[: verdict.index], verdict.played).is_play] += verdict.cost
    return Losses(bidding=lost[False], play=lost[True])


def measure(rules: Rules, level: str, *, deals: int, seed: int) -> Iterator[Losses]:
    """Review a level in one seat, with Normal in the others. Every level gets the same deals."""
    rng = random.Random(seed)
    for _ in range(deals):
        hand = begin_hand(rules, arena.seeded_deal(rules, rng))
        while not hand.result:
            hand = hand.apply(levels.choose(hand.view(hand.turn), "normal" if hand.turn else level))
        verdicts = (review.judge(*each) for each in review.decisions(hand, 0))
        yield losses_in(rules, list(map(str, hand.actions)), verdicts)


@cache
def of_the_levels(preset: str) -> tuple[int, dict[str, Losses]]:
    """How many hands `pinochle level_losses` reviewed, and each level's average for a hand."""
    measured = json.loads(FILE.read_text(encoding="utf-8"))[preset]
    return measured["hands"], {level: Losses(**measured[level]) for level in levels.LEVELS}
