"""Determinization: sampling where the unseen cards are, by the Metropolis algorithm.

A step swaps unplaced ("loose") cards between the hidden hands. A deal with a fault contradicts
something the seat has seen, and the chain never moves to one from a deal with none. The others are
sampled in proportion to the likelihood of the bidding and the play. Every loop has a fixed bound.
"""

from games.bots.search.kernels.bitsets import (
    add,
    copy_pile,
    random_below,
    remove,
)
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.likelihood import PROBABILITY_SCALE, chance, score_hand
from games.bots.search.kernels.play_likelihood import play_cost
from games.bots.search.kernels.structs import ASIDE, MAX_SEATS, Array, Record

MOST_REPAIRS = 20_000


@inlined
def _accept(rng: Array, increase: int) -> bool:
    return increase <= 0 or random_below(rng, PROBABILITY_SCALE) < chance(increase)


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
def _metropolis_step(rules: Record, evidence: Record, deals: Array, rng: Array) -> None:
    """Propose one swap in deals[0], and accept or undo it. deals[1] holds the copy for undoing."""
    deal, before = deals[0], deals[1]
    one, other = random_below(rng, deal.loose), random_below(rng, deal.loose)
    if deal.piles[one] == deal.piles[other]:
        return
    faults = _total(deal.faults)
    if not faults and evidence.lacks[deal.piles[other]] >> deal.faces[one] & 1:
        return
    deals[1] = deals[0]
    changed = _swap(deal, one, other)
    if random_below(rng, 4) == 0:  # with voids, some deals are reached only by a three-way swap
        changed |= _swap(deal, one, random_below(rng, deal.loose))
    if changed >> ASIDE and evidence.widow_seen:
        changed |= 1 << evidence.bidder
    for seat in range(rules.seats):
        if changed >> seat & 1 and (faults or not _total(deal.faults)):  # one new fault is enough
            score_hand(rules, evidence, deal, seat)
    if faults:  # a step back now and then gets out of a dead end
        keep = _total(deal.faults) <= faults or random_below(rng, 64) == 0
    else:
        increase = _total(deal.neg_log_likelihood) - _total(before.neg_log_likelihood)
        keep = _total(deal.faults) == 0 and _accept(rng, increase)
    if not keep:
        deals[0] = deals[1]


@kernel
def begin(rules: Record, evidence: Record, deals: Array, rng: Array) -> None:
    """Find a deal with no faults. `deals` is three records; the first lists the loose cards."""
    deal = deals[0]
    for pile in range(MAX_SEATS + 1):
        copy_pile(deal.cards[pile], evidence.known[pile])
    for card in range(deal.loose):
        add(deal.cards[deal.piles[card]], deal.faces[card])
    for card in range(deal.loose):
        _swap(deal, card, card + random_below(rng, deal.loose - card))
    for seat in range(rules.seats):
        if seat != evidence.seat:
            score_hand(rules, evidence, deal, seat)
    for _ in range(MOST_REPAIRS):
        if not _total(deal.faults):
            break
        _metropolis_step(rules, evidence, deals, rng)
    deal.play_neg_log_likelihood = PROBABILITY_SCALE


@kernel
def sample(
    rules: Record,
    evidence: Record,
    deals: Array,
    replayer: Record,
    rng: Array,
    rounds: int,
    steps: int,
    out: Array,
) -> None:
    """Fill `out` with the next samples of the chain, so many rounds of so many steps apart.

    Replaying the hand is slow, so the play accepts or rejects a whole round.
    """
    deal = deals[0]
    for number in range(len(out)):
        for _ in range(rounds):
            deals[2] = deals[0]
            for _ in range(steps):
                _metropolis_step(rules, evidence, deals, rng)
            if evidence.plays:
                cost = play_cost(rules, evidence, deal.cards, replayer)
                if _accept(rng, cost - deal.play_neg_log_likelihood):
                    deal.play_neg_log_likelihood = cost
                else:
                    deals[0] = deals[2]
        for pile in range(MAX_SEATS + 1):
            copy_pile(out[number, pile], deal.cards[pile])
