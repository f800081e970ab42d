"""A hand's value before the play: its meld, plus the points it should take in tricks."""

from itertools import pairwise
from typing import NamedTuple

from games.bots.heuristics.average_meld import in_own_meld
from games.bots.heuristics.pass_order import Kind, kind_of
from games.engine.cards import RANKS, SUITS, Cards, Suit, of_suit
from games.engine.meld import count_meld, nameable_suits, patterns
from games.engine.rules import PARTNERSHIP, PRESETS, Rules, Values

USUAL_TRICKS = 250  # every figure here is in points of a hand that has this many in tricks
SHORTEST_TRUMP = 3  # no meld makes up for a trump suit of one or two cards
PARTNER_MELD = 35  # on average
LONG_PARTNER_MELD = 75  # from a hand of twenty cards
PASS_HELP = 33  # points that each card passed adds, on average
LONG_PASS_HELP = 8  # to a hand of twenty cards
PASS_FILLS = 70  # the meld that a pass completes in an average hand
LONG_PASS_FILLS = 100
WIDOW_HELP = 70  # points that taking three cards and burying three adds, on average
WIDOW_MELD = 30  # how much of that is meld
WIDOW_FILLS = 6  # the widow brings a wanted card about one time in six
OPEN_PLACES = 240  # the meld that an average hand is one card short of
# Losing costs twice what conceding does, so a hand is worth playing with three chances in eight.
WORTH_PLAYING_SHORT_BY = 8
# Throwing in saves only the others' tricks, so a hand is worth playing with one chance in eight.
LONG_SHOT = 35


class TrickCount(NamedTuple):
    """A linear estimate of a bidder's trick points, for one shape of game. Ace comes first."""

    base: int
    trump: Values
    side: Values
    short_suit: int  # for each card that a side suit is short of a quarter of the hand


WITH_PARTNER = TrickCount(57, (23, 15, 12, 8, 7, 7), (14, 1, 0, 0, 0, 0), 8)
AFTER_A_PASS = TrickCount(4, (27, 17, 12, 8, 6, 6), (15, 0, 0, 0, 0, 0), 14)
LONG_HAND = TrickCount(48, (16, 10, 8, 7, 5, 0), (8, 0, 0, 0, 0, 0), 4)
ALONE = TrickCount(-46, (29, 18, 10, 9, 8, 8), (19, 5, 0, 0, 0, 0), 13)


def scaled(points: int, rules: Rules) -> int:
    """Turn points of a 250-point hand into this game's."""
    return points * rules.trick_total // USUAL_TRICKS


def unscaled(points: int, rules: Rules) -> int:
    return points * USUAL_TRICKS // rules.trick_total


def has_long_hands(rules: Rules) -> bool:
    return rules.copies > PARTNERSHIP.copies


def trick_count(rules: Rules) -> TrickCount:
    if not rules.has_partners:
        return ALONE
    if has_long_hands(rules):
        return LONG_HAND
    return AFTER_A_PASS if rules.cards_passed else WITH_PARTNER


def strength(cards: Cards, trump: Suit, rules: Rules) -> int:
    """The linear estimate, which for a very good hand is more than there is to take."""
    count, share = trick_count(rules), rules.hand_size // len(SUITS)
    points = count.base
    lengths = dict.fromkeys(SUITS, 0)
    for card in cards:
        points += (count.trump if card[1] == trump else count.side)[RANKS.index(card[0])]
        lengths[card[1]] += 1
    return points + count.short_suit * sum(max(0, share - lengths[s]) for s in SUITS if s != trump)


def tricks_expected(cards: Cards, trump: Suit, rules: Rules) -> int:
    """The trick points that the bidder's side can expect with these cards."""
    return scaled(min(strength(cards, trump, rules), USUAL_TRICKS), rules)


def hand_worth(cards: Cards, trump: Suit, rules: Rules) -> int:
    return count_meld(cards, trump, rules).points + tricks_expected(cards, trump, rules)


def long_shot(rules: Rules) -> int:
    """How far a hand's value may be below the bid before it is better to give up."""
    return scaled(WORTH_PLAYING_SHORT_BY if rules.concessions else LONG_SHOT, rules)


def trump_candidates(cards: Cards, rules: Rules) -> list[Suit]:
    """The suits worth naming; none, if a marriage is needed and the hand has none."""
    suits = nameable_suits(cards, rules)
    return [suit for suit in suits if len(of_suit(cards, suit)) >= SHORTEST_TRUMP] or suits


def trump_value(cards: Cards, trump: Suit, rules: Rules) -> int:
    """The hand's value with this trump, plus the meld that a pass may complete."""
    return hand_worth(cards, trump, rules) + _filled_by_a_pass(cards, trump, rules)


def best_trump(cards: Cards, rules: Rules) -> Suit:
    # Where both sides score, tricks count for more: each one taken is one the others don't get.
    extra = not rules.only_bidder_melds
    return max(
        trump_candidates(cards, rules),
        key=lambda suit: (
            trump_value(cards, suit, rules) + extra * tricks_expected(cards, suit, rules) // 2
        ),
        default="",
    )


def fit(cards: Cards, trump: Suit, rules: Rules) -> int:
    """How much more a pass or the widow should add to this hand than to an average one."""
    if rules.cards_passed:
        beyond_usual = _filled_by_a_pass(cards, trump, rules) - _usually_filled(rules)
        # In a long hand most of that is a double run or around, which seldom comes.
        return beyond_usual // 2 if has_long_hands(rules) else beyond_usual
    if not rules.widow:
        return 0
    open_places = sum(
        min(values[0], rules.trick_total)
        for _, pattern, values in patterns(trump, rules)
        if sum(card not in cards for card in pattern) == 1
    )
    # Only half is counted: most of the time, the one big card doesn't come.
    return (open_places - in_own_meld(OPEN_PLACES, rules)) // (2 * WIDOW_FILLS)


def partners_meld(rules: Rules) -> int:
    """On average."""
    usual = LONG_PARTNER_MELD if has_long_hands(rules) else PARTNER_MELD
    return in_own_meld(scaled(usual, rules), rules) if rules.has_partners else 0


def new_cards_help(rules: Rules) -> int:
    """What a pass or the widow adds to an average hand."""
    if rules.widow:
        return WIDOW_HELP - WIDOW_MELD + in_own_meld(WIDOW_MELD, rules)
    if not rules.cards_passed:
        return 0
    a_card = LONG_PASS_HELP if has_long_hands(rules) else PASS_HELP
    beyond_usual = _usually_filled(rules) - _usually_filled(PRESETS[rules.preset])
    return scaled(a_card * rules.cards_passed, rules) + beyond_usual


def _usually_filled(rules: Rules) -> int:
    usual = LONG_PASS_FILLS if has_long_hands(rules) else PASS_FILLS
    return in_own_meld(scaled(usual, rules), rules)


def _filled_by_a_pass(cards: Cards, trump: Suit, rules: Rules) -> int:
    """The meld that a partner's trumps and aces may complete, or may double.

    A partner has a card about half the time if two copies are out, and a third if one is.
    """
    if not rules.cards_passed:
        return 0
    filled = 0
    for _, pattern, values in patterns(trump, rules):
        for times, (less, more) in enumerate(pairwise((0, *values)), start=1):
            missing = [card for card in pattern if cards.count(card) < times]
            if missing and all(kind_of(card, trump) <= Kind.ACE for card in missing):
                out = rules.copies - times + 1
                filled += (more - less) * out ** len(missing) // (out + 2) ** len(missing)
            if missing:
                break
    return filled * 3 // 4  # a run swallows its marriage, and the pass has room for only so much
