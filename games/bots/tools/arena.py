"""Two levels against each other on paired deals, so that the luck of the cards cancels out."""

import multiprocessing
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial

from games.bots import levels
from games.bots.search import warm_up
from games.engine.deal import Deal, deal_from
from games.engine.hand_state import HandState
from games.engine.result import Outcome
from games.engine.rules import Rules


@dataclass
class Results:
    """What happened over some deals. In the pairs, the first level comes first."""

    margins: list[float] = field(default_factory=list)  # the first level's, one for each deal
    outcomes: Counter[Outcome] = field(default_factory=Counter)
    stuck: int = 0
    contested: int = 0
    contracts: list[int] = field(default_factory=lambda: [0, 0])
    free_contracts: list[int] = field(default_factory=lambda: [0, 0])  # not a stuck dealer's
    free_made: list[int] = field(default_factory=lambda: [0, 0])
    made: list[int] = field(default_factory=lambda: [0, 0])
    seconds: tuple[list[float], list[float]] = field(default_factory=lambda: ([], []))

    def add(self, other: "Results") -> None:
        self.margins += other.margins
        self.outcomes += other.outcomes
        self.stuck += other.stuck
        self.contested += other.contested
        for who in (0, 1):
            self.contracts[who] += other.contracts[who]
            self.made[who] += other.made[who]
            self.free_contracts[who] += other.free_contracts[who]
            self.free_made[who] += other.free_made[who]
            self.seconds[who].extend(other.seconds[who])

    @property
    def margin(self) -> tuple[float, float]:
        """The mean margin a hand, and half the width of its 95% interval."""
        error = statistics.stdev(self.margins) / len(self.margins) ** 0.5
        return statistics.fmean(self.margins), 1.96 * error


def seeded_deal(rules: Rules, rng: random.Random) -> Deal:
    return deal_from(rng.sample(rules.pack, len(rules.pack)), rng.randrange(rules.seats), rules)


def play_deal(rules: Rules, pair: Sequence[str], deal: Deal) -> Results:
    """Play one deal once for each side, the first level taking that side against the second."""
    tally, margins = Results(), []
    for side in range(rules.sides):
        who = [int(rules.side(seat) != side) for seat in range(rules.seats)]
        hand = HandState.begin(rules, deal)
        while not hand.result:
            started = time.perf_counter()
            action = levels.choose(hand.view(hand.turn), pair[who[hand.turn]])
            if not levels.is_forced(hand.legal):
                tally.seconds[who[hand.turn]].append(time.perf_counter() - started)
            hand = hand.apply(action)
        result = hand.result
        margins.append(result.chips[side] if result.chips else result.margin(side))
        tally.outcomes[result.outcome] += 1
        tally.contested += len({rules.side(call.seat) for call in hand.calls if call.amount}) > 1
        if not result.outcome.is_void:
            tally.contracts[who[hand.bidder]] += 1
            tally.made[who[hand.bidder]] += result.outcome.bidder_won
            if hand.dealer_stuck:
                tally.stuck += 1
            else:
                tally.free_contracts[who[hand.bidder]] += 1
                tally.free_made[who[hand.bidder]] += result.outcome.bidder_won
    tally.margins.append(statistics.fmean(margins))
    return tally


def play_deals(
    rules: Rules, pair: Sequence[str], *, deals: int, seed: int, jobs: int
) -> Iterator[Results]:
    """Yield each deal's tally in order, whichever process played it."""
    rng = random.Random(seed)
    todo = [seeded_deal(rules, rng) for _ in range(deals)]
    play = partial(play_deal, rules, pair)
    load = warm_up.load if "sharp" in pair else None  # or the first decision would time it
    if jobs == 1:
        if load:
            load()
        yield from map(play, todo)
        return
    with multiprocessing.get_context("spawn").Pool(jobs, load) as pool:
        yield from pool.imap(play, todo, chunksize=4)
