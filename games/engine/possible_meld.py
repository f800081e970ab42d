"""Which totals of meld a side could hold, for catching a slip on the score pad."""

from collections import Counter, defaultdict
from functools import lru_cache, reduce
from operator import or_

from games.engine.cards import SUITS, Cards, Suit
from games.engine.meld import patterns
from games.engine.rules import Rules

Totals = int  # a set of numbers, with one bit for each


def could_hold(rules: Rules, points: int) -> bool:
    """It never refuses a real total. It may allow one whose cards would make more meld still."""
    return any(_of_a_side(rules, trump) >> points & 1 for trump in (*SUITS, ""))


@lru_cache(maxsize=256)
def _of_a_side(rules: Rules, trump: Suit) -> Totals:
    hands, size = rules.seats // rules.sides, rules.hand_size
    if rules.stock:  # half the pack passes through a hand, and each meld may be declared twice
        hands, size = rules.copies, len(rules.pack) // rules.seats + 1
    of_a_hand, totals = _of_a_hand(rules, trump, size), 1
    for _ in range(hands):
        before, totals = totals, 0
        for points in range(of_a_hand.bit_length()):
            if of_a_hand >> points & 1:
                totals |= before << points
    return totals


def _of_a_hand(rules: Rules, trump: Suit, size: int) -> Totals:
    """Add one kind of meld at a time, remembering only the cards that a later kind could share."""
    kinds = [(cards, values) for _, cards, values in patterns(trump, rules)]
    kinds.sort(key=lambda kind: -len({card[1:] for card in kind[0]}))  # those across suits first
    reached: dict[tuple[Cards, int], Totals] = {((), 0): 1}
    for index, (cards, values) in enumerate(kinds):
        wanted_later = {card for later, _ in kinds[index + 1 :] for card in later}
        before, reached = reached, defaultdict(int)
        for (held, used), totals in before.items():
            for times, points in enumerate((0, *values)):
                added = tuple((Counter(cards * times) - Counter(held)).elements())
                if used + len(added) > size:
                    break
                kept = tuple(sorted(card for card in held + added if card in wanted_later))
                reached[kept, used + len(added)] |= totals << points
    return reduce(or_, reached.values())
