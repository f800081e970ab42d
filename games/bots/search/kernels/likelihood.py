"""How well one sampled hand fits what a seat has seen and heard.

A fault contradicts something seen. The negative log-likelihood, or cost, says how poorly the hand
would explain its holder's choices. The costs were set by judgment, not fitted to data.
"""

import math

import numpy as np

from games.bots.search.kernels.bitsets import (
    add_all,
    bit_count,
    copy_pile,
    count,
    remove_all,
    suit_faces,
)
from games.bots.search.kernels.hand_value import (
    best_meld,
    hand_worth,
    highest_value_suit,
    may_name,
    meld_points,
)
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import (
    ACE,
    ASIDE,
    BIT,
    EVERY_SUIT,
    MAX_COPIES,
    NO_TRUMP,
    NOBODY,
    PRIORS,
    SUITS,
    TEN,
    Pile,
    Record,
)

LOG = np.array([round(BIT * math.log2(max(n, 1))) for n in range(257)])
PROBABILITY_SCALE = 1 << 16
_HALVINGS = np.array([round(PROBABILITY_SCALE * 2 ** (-n / BIT)) for n in range(BIT)])


@inlined
def chance(neg_log_likelihood: int) -> int:
    return int(_HALVINGS[neg_log_likelihood % BIT] >> min(neg_log_likelihood // BIT, 32))


@inlined
def _wrong_call_cost(points: int) -> int:
    """The cost of a bid or a pass made with a hand whose value is this far on the wrong side."""
    beyond = max(0, points + 30)
    return beyond * beyond // 56 if beyond < 56 else 28 + beyond // 2


@inlined
def _duplicate_cost(cards: Pile, known: Pile) -> int:
    """Correct for swapping equal cards as if they differed, which favours a known card's twin."""
    neg_log_likelihood = 0
    for copy in range(1, MAX_COPIES):
        loose = 0
        for fixed in range(MAX_COPIES - copy):
            loose |= cards[fixed + copy] & ~known[fixed]
        neg_log_likelihood += LOG[copy + 1] * (bit_count(cards[copy]) - bit_count(loose))
    return neg_log_likelihood


@inlined
def _burial_cost(kept: Pile, buried: Pile, trump: int) -> int:
    """Bidders bury from short suits, like to bury tens, and keep their trumps and aces."""
    neg_log_likelihood = 6 * BIT * count(buried, suit_faces(trump))
    neg_log_likelihood += 4 * BIT * count(buried, EVERY_SUIT << ACE) - BIT * count(
        buried, EVERY_SUIT << TEN
    )
    for suit in range(SUITS):
        neg_log_likelihood += (
            BIT // 2 * count(buried, suit_faces(suit)) * count(kept, suit_faces(suit))
        )
    return neg_log_likelihood


@inlined
def _meld_bid_cost(rules: Record, evidence: Record, cards: Pile, seat: int) -> int:
    """A meld bid is believed, and a pass in its place only half believed."""
    least, most = evidence.meld_range[seat, 0], evidence.meld_range[seat, 1]
    if not most:
        return 0
    meld = meld_points(rules, cards, NO_TRUMP)
    return int(min(BIT * max(0, least - meld), 12 * BIT) + 3 * BIT * (meld > most))


@inlined
def _bidders_dealt_hand(evidence: Record, deal: Record) -> Pile:
    """The bidder's cards before the widow was taken in. They are left in `deal.spare`."""
    dealt: Pile = deal.spare
    copy_pile(dealt, deal.cards[evidence.bidder])
    add_all(dealt, deal.cards[ASIDE])
    remove_all(dealt, evidence.widow)
    return dealt


@inlined
def _faults(rules: Record, evidence: Record, deal: Record, seat: int) -> int:
    cards, lacks = deal.cards[seat], evidence.lacks[seat]
    faults = count(cards, lacks) - count(evidence.known[seat], lacks)
    if evidence.meld[seat] != NOBODY:
        not_shown = abs(meld_points(rules, cards, evidence.trump) - evidence.meld[seat])
        faults += (rules.point_scale * not_shown + 39) // 40
    if seat != evidence.bidder or evidence.trump == NOBODY:
        return faults
    if evidence.passes_left:
        faults += not may_name(rules, cards, evidence.trump)
    if evidence.widow_seen:
        copy_pile(deal.spare, cards)
        add_all(deal.spare, deal.cards[ASIDE])
        for copy in range(MAX_COPIES):
            faults += bit_count(evidence.taken_in[copy] & ~deal.spare[copy])
        if evidence.dealt_meld != NOBODY:
            faults += best_meld(rules, _bidders_dealt_hand(evidence, deal)) != evidence.dealt_meld
    return faults


@inlined
def _cost(rules: Record, evidence: Record, deal: Record, seat: int) -> int:
    cards, scale = deal.cards[seat], rules.point_scale
    cost = _duplicate_cost(cards, evidence.known[seat])
    cost += _meld_bid_cost(rules, evidence, cards, seat)
    for index in range(PRIORS if rules.cards_passed else 0):
        prior = evidence.priors[seat, index]
        cost += count(cards, prior[0]) * prior[1]
    worth = highest_value_suit(rules, cards)[1]
    if seat == evidence.bidder and evidence.trump != NOBODY:
        named = hand_worth(rules, cards, evidence.trump)
        cost += min(_wrong_call_cost(2 * scale * (worth - named) - 20), 10 * BIT)
        if count(cards, suit_faces(evidence.trump)) < rules.shortest_trump:
            cost += 4 * BIT
        if evidence.widow_seen:
            cost += _burial_cost(cards, deal.cards[ASIDE], evidence.trump)
            worth = highest_value_suit(rules, _bidders_dealt_hand(evidence, deal))[1]
    cost += _wrong_call_cost(scale * (evidence.at_least[seat] - max(worth, 0)))
    # People pass good hands far more often than they bid bad ones.
    return cost + min(_wrong_call_cost(scale * (worth - evidence.less_than[seat])), 5 * BIT)


@kernel
def score_hand(rules: Record, evidence: Record, deal: Record, seat: int) -> None:
    """Count the faults of one hidden hand and, if it has none, its negative log-likelihood."""
    deal.faults[seat] = _faults(rules, evidence, deal, seat)
    if not deal.faults[seat]:
        deal.neg_log_likelihood[seat] = _cost(rules, evidence, deal, seat)
