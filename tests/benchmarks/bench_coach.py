import random
import time
from statistics import fmean

import pytest

from games.bots import levels
from games.bots.search import warm_up
from games.bots.tools.arena import seeded_deal
from games.coach import hints, review
from games.engine.hand_state import HandState
from games.engine.rules import AUCTION, PARTNERSHIP
from tests.benchmarks.measuring import compare
from tests.hands import random_action, view_on_turn

HANDS = 200
# The share of Sharp's moves that the review faulted on these same deals, in release db5fee3.
FAULTED_AT_FIRST = {"partnership": 0.009, "auction": 0.012}
NAMES = ("Ann", "Cliff", "Marge", "Floyd")


def timed(into, function, *arguments):
    started = time.perf_counter()
    answer = function(*arguments)
    into.append(time.perf_counter() - started)
    return answer


def played(rules, rng, seat_0):
    hand = HandState.begin(rules, seeded_deal(rules, rng))
    while not hand.result:
        hand = hand.apply(seat_0(hand) if hand.turn == 0 else sharp(hand))
    return list(review.decisions(hand, 0))


def sharp(hand):
    return levels.choose(view_on_turn(hand), "sharp")


def judged(decisions):
    return [each for each in decisions if review.judge_independently(*each).flagged]


def hinted(view):
    return hints.hint(view, NAMES)


@pytest.mark.parametrize("rules", [PARTNERSHIP, AUCTION], ids=lambda rules: rules.preset)
def test_the_coach(rules):
    warm_up.load()
    rng, flags, shares, costs = random.Random(7), [], {}, {}
    thinking, hints = [], []
    for who, seat_0 in (("Sharp's", sharp), ("random", lambda hand: random_action(hand, rng))):
        hands, costs[who] = [played(rules, rng, seat_0) for _ in range(HANDS)], []
        flagged = [each for hand in hands for each in timed(costs[who], judged, hand)]
        decisions = [view for hand in hands for _, view, _ in hand]
        shares[who], flags = len(flagged) / len(decisions), flags + flagged
        print(f"\nFlagged: {shares[who]:.1%} of {who} {len(decisions)} decisions")
        for view in decisions[::3]:
            timed(thinking, levels.choose, view, "sharp")
            timed(hints, hinted, view)
    withdrawn = fmean(not review.judge_independently(*each, seed=1).flagged for each in flags)
    print(f"Withdrawn on another seed: {withdrawn:.1%} of {len(flags)} flags")
    compare("A hint", fmean(hints), "a decision of Sharp's", fmean(thinking), 2)
    for who, seconds in costs.items():
        compare(f"A review of {who} play", fmean(seconds), "a decision", fmean(thinking), 100)
    assert shares["Sharp's"] <= FAULTED_AT_FIRST[rules.preset] / 3
    assert shares["random"] >= 0.15
    assert withdrawn <= 0.1
