"""Self-play for the policies, and its gradient by REINFORCE.

Floats are fine here: no move in a real game uses them.
"""

import numpy as np

from games.bots.search.kernels.bitsets import (
    add,
    add_all,
    first_face,
    random_below,
    remove_all,
)
from games.bots.search.kernels.gradients import add_gradient, find_rows
from games.bots.search.kernels.hand_value import discard, exchange, highest_value_suit
from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.policy import (
    OPEN_TRICKS,
    RATING_SCALE,
    best_card,
    rate_cards,
    rollout,
)
from games.bots.search.kernels.structs import (
    ASIDE,
    BIDDERS,
    FEATURES,
    MAX_CARDS,
    OPEN_HANDS,
    SUITS,
    UNITS,
    Array,
    Record,
)
from games.bots.search.kernels.tricks import begin_play, play_card, playable

TEMPERATURE = 0.7  # the entropy bonus: a card this many points worse is played e times less often
UNLIKELY = 0.05  # as a share of the best card's chance

_TRY = np.dtype([("face", "i8"), ("rating", "f8"), ("share", "f8"), ("gain", "f8")])


@kernel
def deal_contract(rules: Record, position: Record, pack: Array, rng: Array) -> None:
    """Deal, and give the bid to one of the better hands or, now and then, to a stuck dealer."""
    position.held[:] = 0
    for index in range(len(pack)):
        other = index + random_below(rng, len(pack) - index)
        pack[index], pack[other] = pack[other], pack[index]
        seat = index // rules.hand_size
        add(position.held[seat if seat < rules.seats else ASIDE], pack[index])
    bidder, highest = 0, 0
    often_stuck = rules.dealer_is_stuck and not rules.cards_passed and not rules.marriage_needed
    if not often_stuck or random_below(rng, 3):
        for seat in range(rules.seats):
            bid_limit = highest_value_suit(rules, position.held[seat])[1]
            bid_limit += random_below(rng, 60) * rules.trick_total // 250
            if bid_limit > highest:
                bidder, highest = seat, bid_limit
    cards, widow = position.held[bidder], position.held[ASIDE]
    add_all(cards, widow)
    remove_all(widow, rules.pack)
    trump = highest_value_suit(rules, cards)[0] % SUITS  # any suit, if nobody has a marriage
    discard(rules, cards, trump, rules.widow, widow)
    exchange(rules, position.held, bidder, trump, 2 if rules.cards_passed else 0)
    begin_play(rules, position, bidder, trump)


@kernel
def _reward(end: Record, team: int) -> float:
    """A defender with a rival gains as much by holding the bidder back as by scoring."""
    own, bidders = end.taken[team], end.taken[BIDDERS]
    return float(own if team == BIDDERS else (own - bidders) / 2)


@kernel
def _cards_to_try(rules: Record, position: Record, rng: Array, tries: Array) -> Array:
    """List the likely cards. An unlikely one is tried only now and then, and counts for more."""
    allowed, number = playable(rules, position), 0
    best = rate_cards(rules, position, allowed)
    while allowed:
        face = first_face(allowed)
        allowed &= allowed - 1
        rating = (position.ratings[face] - position.ratings[best]) / RATING_SCALE
        if np.exp(rating) > UNLIKELY * _random(rng):
            card = tries[number]
            card.face, card.rating, card.share = face, rating, max(np.exp(rating), UNLIKELY)
            number += 1
    return tries[:number]


@kernel
def train_on_hand(
    rules: Record, positions: Array, rng: Array, weights: Array, gradients: Array
) -> None:
    """Play the hand in positions[0], trying the cards at each turn, and add up the gradient.

    The last row of `weights` and `gradients` is for the units; the others are for the features.
    """
    position, trial, room = positions[0], positions[1], np.zeros(MAX_CARDS, _TRY)
    rows, units = np.zeros(FEATURES, np.uint16), np.zeros(UNITS, np.float32)
    while position.tricks_left:
        tries = _cards_to_try(rules, position, rng, room)
        played = tries[0].face
        if len(tries) > 1:
            total, expected = tries["share"].sum(), 0.0
            for card in tries:
                positions[1] = positions[0]
                play_card(rules, trial, card.face)
                rollout(rules, trial)
                taken = _reward(trial, position.team[position.turn]) * 250 / rules.trick_total
                card.gain, card.share = taken - TEMPERATURE * card.rating, card.share / total
                expected += card.share * card.gain
            luck = _random(rng)
            for card in tries:
                find_rows(rules, position, card.face, rows)
                push = np.float32(card.share * (card.gain - expected))
                add_gradient(weights, rows, units, push, gradients)
                if luck >= 0:
                    played = card.face
                luck -= card.share
        play_card(rules, position, played)


@inlined
def _random(rng: Array) -> float:
    return random_below(rng, 1 << 20) / (1 << 20)


@kernel
def train_on_hands(
    rules: Record,
    positions: Array,
    pack: Array,
    rng: Array,
    hands: int,
    network: int,
    weights: Array,
    gradients: Array,
) -> None:
    position = positions[0]
    for _ in range(hands):
        deal_contract(rules, position, pack, rng)
        if network == OPEN_HANDS:
            while position.tricks_left > OPEN_TRICKS:
                play_card(rules, position, best_card(rules, position))
            position.network = OPEN_HANDS
        train_on_hand(rules, positions, rng, weights, gradients)
