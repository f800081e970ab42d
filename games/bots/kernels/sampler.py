"""Imagining where the unseen cards are.

Loose cards are traded between the hidden hands at random (the Metropolis method). A deal with a
fault contradicts something the seat has seen, and is never moved to from a sound one. Among sound
deals, each is visited as often as it would explain the bidding and the play. Surprise is the
minus logarithm of that chance, in sixteenths of a bit. Every loop has a fixed bound.
"""

import math

import numpy as np

from games.bots.kernels.hands import best_meld, best_suit, hand_worth, meld_points
from games.bots.kernels.jit import inlined, kernel
from games.bots.kernels.layout import (
    ACE,
    ASIDE,
    EVERY_SUIT,
    MAX_COPIES,
    MAX_SEATS,
    NOBODY,
    SUITS,
    TEN,
    Array,
    Pile,
    Record,
)
from games.bots.kernels.piles import (
    add,
    add_all,
    bit_count,
    copy_pile,
    count,
    first_face,
    remove,
    remove_all,
    roll,
    suit_faces,
)
from games.bots.kernels.policy import CUE_SCALE, UNIT_SCALE, rate
from games.bots.kernels.tricks import begin_play, play_card, playable, set_out

BIT = 16
SURE = 1 << 16
MOST_REPAIRS = 20_000
WARM_UP = 12  # deals thrown away before the first one kept
ROUNDS = 2  # of trading, between one deal kept and the next
RATING_A_BIT = CUE_SCALE * UNIT_SCALE  # others follow the policy less closely than it does itself
WHIM = 40  # in 256ths: how often a card is put down to no reason that the policy knows

_HALVINGS = np.array([round(SURE * 2 ** (-n / BIT)) for n in range(BIT)])
_LOG = np.array([round(BIT * math.log2(max(n, 1))) for n in range(257)])


@inlined
def _chance(surprise: int) -> int:
    return int(_HALVINGS[surprise % BIT] >> min(surprise // BIT, 32))


@inlined
def _accept(dice: Array, more_surprise: int) -> bool:
    return more_surprise <= 0 or roll(dice, SURE) < _chance(more_surprise)


@inlined
def _misjudged(points: int) -> int:
    """The surprise of a call made with a hand this far on the wrong side of it."""
    beyond = max(0, points + 30)
    return beyond * beyond // 56 if beyond < 56 else beyond


@inlined
def _twins(cards: Pile, known: Pile) -> int:
    """Loose copies are traded as if they differed, which makes a known card's twin too likely."""
    surprise = 0
    for copy in range(1, MAX_COPIES):
        loose = 0
        for fixed in range(MAX_COPIES - copy):
            loose |= cards[fixed + copy] & ~known[fixed]
        surprise += _LOG[copy + 1] * (bit_count(cards[copy]) - bit_count(loose))
    return surprise


@inlined
def _odd_burial(kept: Pile, buried: Pile, trump: int) -> int:
    """Bidders bury from short suits, like to bury tens, and keep their trumps and aces."""
    surprise = 6 * BIT * count(buried, suit_faces(trump))
    surprise += 4 * BIT * count(buried, EVERY_SUIT << ACE) - BIT * count(buried, EVERY_SUIT << TEN)
    for suit in range(SUITS):
        surprise += BIT // 2 * count(buried, suit_faces(suit)) * count(kept, suit_faces(suit))
    return surprise


@kernel
def _weigh(rules: Record, evidence: Record, deal: Record, seat: int) -> None:
    """Work out the faults and the surprise of one hidden hand."""
    cards, known, lacks = deal.cards[seat], evidence.known[seat], evidence.lacks[seat]
    faults = count(cards, lacks) - count(known, lacks)
    if evidence.meld[seat] != NOBODY:
        not_shown = abs(meld_points(rules, cards, evidence.trump) - evidence.meld[seat])
        faults += (not_shown + 39) // 40
    surprise = _twins(cards, known)
    worth = best_suit(rules, cards)[1]
    if seat == evidence.bidder and evidence.trump != NOBODY:
        named = hand_worth(rules, cards, evidence.trump)
        surprise += min(_misjudged(2 * (worth - named) - 20), 10 * BIT)
        if count(cards, suit_faces(evidence.trump)) < rules.shortest_trump:
            surprise += 4 * BIT
        if evidence.widow_seen:
            dealt = deal.spare
            copy_pile(dealt, cards)
            add_all(dealt, deal.cards[ASIDE])
            for copy in range(MAX_COPIES):
                faults += bit_count(evidence.taken_in[copy] & ~dealt[copy])
            remove_all(dealt, evidence.widow)
            faults += best_meld(rules, dealt) != evidence.dealt_meld
            surprise += _odd_burial(cards, deal.cards[ASIDE], evidence.trump)
            worth = best_suit(rules, dealt)[1]
    surprise += _misjudged(evidence.at_least[seat] - worth)
    # People pass good hands far more often than they bid bad ones.
    surprise += min(_misjudged(worth - evidence.less_than[seat]), 5 * BIT)
    deal.faults[seat], deal.surprise[seat] = faults, surprise


@inlined
def _swap(deal: Record, one: int, other: int) -> int:
    """Exchange two loose cards, and return the set of piles changed."""
    face, other_face = deal.faces[one], deal.faces[other]
    pile, other_pile = deal.piles[one], deal.piles[other]
    remove(deal.cards[pile], face)
    add(deal.cards[other_pile], face)
    remove(deal.cards[other_pile], other_face)
    add(deal.cards[pile], other_face)
    deal.faces[one], deal.faces[other] = other_face, face
    return int(1 << pile | 1 << other_pile)


@inlined
def _total(by_seat: Array) -> int:
    total = 0
    for seat in range(MAX_SEATS):
        total += by_seat[seat]
    return total


@kernel
def _trade(rules: Record, evidence: Record, deals: Array, dice: Array) -> None:
    """Try one trade in deals[0]; deals[1] is for taking it back."""
    deal, before = deals[0], deals[1]
    one, other = roll(dice, deal.loose), roll(dice, deal.loose)
    if deal.piles[one] == deal.piles[other]:
        return
    faults = _total(deal.faults)
    if not faults and evidence.lacks[deal.piles[other]] >> deal.faces[one] & 1:
        return
    deals[1] = deals[0]
    changed = _swap(deal, one, other)
    if roll(dice, 4) == 0:  # voids can leave three hands no way to trade but in a ring
        changed |= _swap(deal, one, roll(dice, deal.loose))
    if changed >> ASIDE and evidence.widow_seen:
        changed |= 1 << evidence.bidder
    for seat in range(rules.seats):
        if changed >> seat & 1:
            _weigh(rules, evidence, deal, seat)
    if faults:  # a step back now and then gets out of a dead end
        keep = _total(deal.faults) <= faults or roll(dice, 64) == 0
    else:
        more_surprise = _total(deal.surprise) - _total(before.surprise)
        keep = _total(deal.faults) == 0 and _accept(dice, more_surprise)
    if not keep:
        deals[0] = deals[1]


@kernel
def _play_surprise(rules: Record, evidence: Record, cards: Array, position: Record) -> int:
    """How oddly the others would have played so far, holding these cards."""
    set_out(position, cards)
    begin_play(rules, position, evidence.bidder, evidence.trump)
    surprise = 0
    for number in range(evidence.plays):
        played = evidence.history[number]
        faces = playable(rules, position)
        choices = bit_count(faces)
        if choices > 1 and position.turn != evidence.seat:
            rating, rivals = rate(rules, position, played), 0
            faces &= ~(1 << played)
            while faces:
                better = (rate(rules, position, first_face(faces)) - rating) * BIT // RATING_A_BIT
                rivals += _chance(max(0, 8 * BIT - better))
                faces &= faces - 1
            own = _chance(8 * BIT)
            surprise += 8 * BIT - _LOG[(256 - WHIM) * own // (own + rivals) + WHIM // choices]
        play_card(rules, position, played)
    return surprise


@kernel
def imagine(
    rules: Record, evidence: Record, deals: Array, position: Record, dice: Array, out: Array
) -> None:
    """Fill `out` with deals. `deals` is three records, the first listing the loose cards."""
    deal = deals[0]
    for pile in range(MAX_SEATS + 1):
        copy_pile(deal.cards[pile], evidence.known[pile])
    for card in range(deal.loose):
        add(deal.cards[deal.piles[card]], deal.faces[card])
    for card in range(deal.loose):
        _swap(deal, card, card + roll(dice, deal.loose - card))
    for seat in range(rules.seats):
        if seat != evidence.seat:
            _weigh(rules, evidence, deal, seat)
    for _ in range(MOST_REPAIRS):
        if _total(deal.faults):
            _trade(rules, evidence, deals, dice)
    # Replaying the hand is slow, so it judges a round of trades at a time.
    trades = deal.loose // 2 + 4 if evidence.plays else deal.loose
    deal.play_surprise = SURE
    for number in range(-WARM_UP, len(out)):
        for _ in range(ROUNDS):
            deals[2] = deals[0]
            for _ in range(trades):
                _trade(rules, evidence, deals, dice)
            if evidence.plays:
                deal.play_surprise = _play_surprise(rules, evidence, deal.cards, position)
                if not _accept(dice, deal.play_surprise - deals[2].play_surprise):
                    deals[0] = deals[2]
        for pile in range(MAX_SEATS + 1):
            copy_pile(out[max(number, 0), pile], deal.cards[pile])
