"""Two levels against each other on paired deals, so that the luck of the cards cancels out."""

import multiprocessing
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from games.bots import levels
from games.bots.heuristics.blunders import Blunder, blunder_in
from games.bots.search import warm_up
from games.engine.common_state import NOBODY, CommonState
from games.engine.deal import Deal, deal_from
from games.engine.hand_state import HandState
from games.engine.playable_hand import PlayableHand, begin_hand
from games.engine.record import Record, to_record
from games.engine.result import Outcome, Result
from games.engine.rules import Rules
from games.engine.seat_view import SeatView
from games.engine.standing import Standing


@dataclass(frozen=True)
class Match:
    """What is played. In the pairs here and in Results, the first level comes first."""

    rules: Rules
    levels: Sequence[str]
    start: Standing
    whole_games: bool = False
    keeps_records: bool = False


@dataclass
class Results:
    # The first level's, one for each deal: its margin, or with whole games its share of the wins.
    margins: list[float] = field(default_factory=list)
    records: list[Record] = field(default_factory=list)
    blunders: tuple[Counter[Blunder], ...] = field(default_factory=lambda: (Counter(), Counter()))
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
        self.records += other.records
        self.outcomes += other.outcomes
        self.stuck += other.stuck
        self.contested += other.contested
        for who in (0, 1):
            self.contracts[who] += other.contracts[who]
            self.made[who] += other.made[who]
            self.free_contracts[who] += other.free_contracts[who]
            self.free_made[who] += other.free_made[who]
            self.seconds[who].extend(other.seconds[who])
            self.blunders[who].update(other.blunders[who])

    def count_auction(self, hand: SeatView, outcome: Outcome, who: Sequence[int]) -> None:
        side = hand.rules.side
        self.contested += len({side(call.seat) for call in hand.calls if call.amount}) > 1
        if outcome.is_void:
            return
        bidder = who[hand.bidder]
        self.contracts[bidder] += 1
        self.made[bidder] += outcome.bidder_won
        self.stuck += hand.dealer_stuck
        self.free_contracts[bidder] += not hand.dealer_stuck
        self.free_made[bidder] += outcome.bidder_won and not hand.dealer_stuck

    @property
    def margin(self) -> tuple[float, float]:
        """The mean, and half the width of its 95% interval."""
        error = statistics.stdev(self.margins) / len(self.margins) ** 0.5
        return statistics.fmean(self.margins), 1.96 * error


def seeded_deal(rules: Rules, rng: random.Random) -> Deal:
    return deal_from(rng.sample(rules.pack, len(rules.pack)), rng.randrange(rules.seats), rules)


def self_play(rules: Rules, level: str, *, deals: int, seed: int) -> Iterator[HandState]:
    """Yield finished hands, with one level in every seat."""
    rng = random.Random(seed)
    for _ in range(deals):
        hand = HandState.begin(rules, seeded_deal(rules, rng))
        while not hand.result:
            hand = hand.apply(levels.choose(hand.view(hand.turn), level))
        yield hand


def play_deal(match: Match, first: tuple[int, Deal]) -> Results:
    """Play a deal, or a game from it, once for each side, with the first level on that side."""
    tally = Results()
    margins: list[float] = []
    rules, (seed, deal) = match.rules, first
    for side in range(rules.sides):
        who = [int(rules.side(seat) != side) for seat in range(rules.seats)]
        end, result = _play_hand(match, begin_hand(rules, deal, match.start), who, tally)
        if not match.whole_games:
            margins.append(result.chips[side] if result.chips else result.lead_on_average(side))
            continue
        rng = random.Random(seed)
        while not (winners := end.winners):
            next_deal = replace(seeded_deal(rules, rng), dealer=end.next_dealer)
            hand = begin_hand(rules, next_deal, end.standing.after(result))
            end, result = _play_hand(match, hand, who, tally)
        margins.append((side in winners) / len(winners))
    tally.margins.append(statistics.fmean(margins))
    return tally


def _play_hand(
    match: Match, hand: PlayableHand, who: Sequence[int], tally: Results
) -> tuple[CommonState, Result]:
    while not hand.result:
        view, mover, started = hand.view(hand.turn), who[hand.turn], time.perf_counter()
        action = levels.choose(view, match.levels[mover])
        if not levels.is_forced(hand.legal):
            tally.seconds[mover].append(time.perf_counter() - started)
            if isinstance(view, SeatView):
                tally.blunders[mover].update(filter(None, [blunder_in(view, action)]))
        hand = hand.apply(action)
    tally.outcomes[hand.result.outcome] += 1
    if isinstance(end := hand.view(NOBODY), SeatView):
        tally.count_auction(end, hand.result.outcome, who)
    if match.keeps_records:
        tally.records.append(to_record(hand) | {"names": [match.levels[each] for each in who]})
    return end, hand.result


def play_deals(match: Match, *, deals: int, seed: int, jobs: int) -> Iterator[Results]:
    """Yield each deal's tally in order, whichever process played it."""
    rng = random.Random(seed)
    firsts = [seeded_deal(match.rules, rng) for _ in range(deals)]
    todo = [(rng.getrandbits(64), deal) for deal in firsts]
    play = partial(play_deal, match)
    load = warm_up.load if "sharp" in match.levels else None  # or the first decision would time it
    if jobs == 1:
        if load:
            load()
        yield from map(play, todo)
        return
    with multiprocessing.get_context("spawn").Pool(jobs, load) as pool:
        yield from pool.imap(play, todo, chunksize=4)
