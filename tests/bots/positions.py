"""Positions from hands that computer players bid and played sensibly."""

import functools
import itertools
import random

from games.bots import levels
from games.bots.tools.arena import seeded_deal
from games.engine.playable_hand import begin_hand
from tests.hands import view_on_turn


def move(hand, level):
    return levels.choose(view_on_turn(hand), level)


def played_by(level, rules, seed):
    """Yield every position of a hand in which there is a move to make."""
    hand = begin_hand(rules, seeded_deal(rules, random.Random(seed)))
    while not hand.result:
        yield hand
        hand = hand.apply(move(hand, level))


@functools.cache
def whole_hands(rules, count):
    """Return the positions of the first few hands that go to the last trick."""
    hands = (list(played_by("normal", rules, seed)) for seed in itertools.count())
    return list(itertools.islice((hand for hand in hands if hand[-1].tricks), count))
