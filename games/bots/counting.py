"""Counting a hand before the play: its meld, plus what its cards should take in tricks."""

from typing import NamedTuple

from games.engine.cards import RANKS, SUITS, Cards, Suit, of_suit
from games.engine.meld import count_meld, patterns
from games.engine.rules import Rules, Values

SHORTEST_TRUMP = 3  # no meld makes up for a trump suit of one or two cards
PARTNER_MELD = 35  # on average
WIDOW_HELP = 70  # what taking three cards and burying three can be counted on to add
WIDOW_FILLS = 6  # the widow brings a wanted card about one time in six
OPEN_PLACES = 240  # the meld that an average hand is one card short of
# Losing costs twice what conceding does, so a hand is worth playing with three chances in eight.
WORTH_PLAYING_SHORT_BY = 8


class TrickCount(NamedTuple):
    """What a bidder's cards take, in points of a 250-point hand. Ranks run from ace to nine."""

    base: int
    trump: Values
    side: Values
    short_suit: int  # for each card that a side suit is short of three


WITH_PARTNER = TrickCount(57, (23, 15, 12, 8, 7, 7), (14, 1, 0, 0, 0, 0), 8)
ALONE = TrickCount(-46, (29, 18, 10, 9, 8, 8), (19, 5, 0, 0, 0, 0), 13)


def has_partner(rules: Rules) -> bool:
    return rules.seats > rules.sides


def trick_count(rules: Rules) -> TrickCount:
    return WITH_PARTNER if has_partner(rules) else ALONE


def tricks_expected(cards: Cards, trump: Suit, rules: Rules) -> int:
    """The trick points that the bidder's side can expect with these cards."""
    count = trick_count(rules)
    points = count.base
    lengths = dict.fromkeys(SUITS, 0)
    for card in cards:
        points += (count.trump if card[1] == trump else count.side)[RANKS.index(card[0])]
        lengths[card[1]] += 1
    points += count.short_suit * sum(max(0, 3 - lengths[s]) for s in SUITS if s != trump)
    return min(points, 250) * rules.trick_total // 250


def hand_worth(cards: Cards, trump: Suit, rules: Rules) -> int:
    return count_meld(cards, trump, rules).points + tricks_expected(cards, trump, rules)


def trump_candidates(cards: Cards) -> list[Suit]:
    return [suit for suit in SUITS if len(of_suit(cards, suit)) >= SHORTEST_TRUMP]


def best_suit(cards: Cards, rules: Rules) -> Suit:
    # Where both sides score, tricks count for more: each one taken is one the others don't get.
    extra = not rules.only_bidder_melds
    return max(
        trump_candidates(cards),
        key=lambda suit: (
            hand_worth(cards, suit, rules) + extra * tricks_expected(cards, suit, rules) // 2
        ),
    )


def help_expected(cards: Cards, trump: Suit, rules: Rules) -> int:
    """What a partner's meld and the widow should add to the hand."""
    if not rules.widow:
        return average_help(rules)
    open_places = sum(
        values[0]
        for _, pattern, values in patterns(trump, rules)
        if sum(card not in cards for card in pattern) == 1
    )
    # Only half is counted: most of the time, the one big card doesn't come.
    return average_help(rules) + (open_places - OPEN_PLACES) // (2 * WIDOW_FILLS)


def average_help(rules: Rules) -> int:
    return PARTNER_MELD * has_partner(rules) + WIDOW_HELP * bool(rules.widow)
