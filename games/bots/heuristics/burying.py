"""Which cards to bury: keep the meld, the trumps and the aces, and bank points from short suits."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from games.bots.heuristics import hand_value
from games.engine.cards import STRENGTH, Card, Cards, Suit, of_suit, without
from games.engine.meld import count_meld
from games.engine.rules import Rules

SPARE_CARDS = 6  # how many of the least wanted cards are tried in every combination


class Burial(NamedTuple):
    worth: int  # the total that the bidder can expect
    trump: Suit
    cards: Cards


def best_burial(cards: Cards, trump: Suit, rules: Rules) -> Burial:
    return max(burials(cards, trump, rules, SPARE_CARDS), key=lambda burial: burial.worth)


def burials(cards: Cards, trump: Suit, rules: Rules, spare_cards: int) -> Iterator[Burial]:
    """Yield the sensible burials for a trump suit."""
    meld = count_meld(cards, trump, rules)
    free = without(cards, meld.cards)

    def wanted(card: Card) -> tuple[bool, bool, int, int]:
        length = len(of_suit(cards, card[1])) - 2 * (card[0] == "T")
        return card[1] == trump, card[0] == "A", length, -STRENGTH[card]

    spare = sorted((card for card in free if card[1] != trump), key=wanted)[:spare_cards]
    meld_is_safe = len(spare) >= rules.widow
    if not meld_is_safe:
        spare = sorted(cards, key=lambda card: (card not in free, wanted(card)))[: 2 * spare_cards]
    for buried in dict.fromkeys(combinations(spare, rules.widow)):
        kept = without(cards, buried)
        points = meld.points if meld_is_safe else count_meld(kept, trump, rules).points
        tricks = hand_value.tricks_expected(kept, trump, rules)
        yield Burial(points + tricks + rules.count(buried), trump, buried)
