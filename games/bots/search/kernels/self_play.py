"""Training the rollout policy by self-play, with REINFORCE over every legal card.

Floats are fine here: no move in a real game uses them.
"""

import numpy as np

from games.bots.search.kernels.bitsets import (
    add,
    add_all,
    bit_count,
    first_face,
    random_below,
    remove_all,
)
from games.bots.search.kernels.hand_value import discard, exchange, highest_value_suit
from games.bots.search.kernels.jit import kernel
from games.bots.search.kernels.policy import features_for, first_row, rollout
from games.bots.search.kernels.structs import (
    ASIDE,
    BIDDERS,
    FEATURES,
    FIRST_ROWS,
    MAX_CARDS,
    SUITS,
    UNITS,
    Array,
    Record,
)
from games.bots.search.kernels.tricks import begin_play, play_card, playable

TEMPERATURE = 0.7  # the entropy bonus: a card this many points worse is played e times less often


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
def train_on_hand(
    rules: Record, positions: Array, rng: Array, weights: Array, gradients: Array
) -> None:
    """Play the hand in positions[0], trying every card at each turn, and add up the gradient.

    The last row of `weights` and of `slopes` is for the units; the others are for the features.
    """
    position, trial = positions[0], positions[1]
    faces, features = np.zeros(MAX_CARDS, np.int64), np.zeros((MAX_CARDS, FEATURES), np.uint16)
    units = np.zeros((MAX_CARDS, UNITS), np.float32)
    chances, gains = np.zeros(MAX_CARDS), np.zeros(MAX_CARDS)
    while position.tricks_left:
        allowed = playable(rules, position)
        choices = bit_count(allowed)
        if choices == 1:
            play_card(rules, position, first_face(allowed))
            continue
        total = expected = 0.0
        for choice in range(choices):
            faces[choice] = first_face(allowed)
            allowed &= allowed - 1
            values = features_for(rules, position, faces[choice])
            for feature in range(FEATURES):
                features[choice, feature] = (
                    first_row(position) + FIRST_ROWS[feature] + values[feature]
                )
            rating = _forward(weights, features[choice], units[choice])
            positions[1] = positions[0]
            play_card(rules, trial, faces[choice])
            rollout(rules, trial)
            taken = _reward(trial, position.team[position.turn]) * 250 / rules.trick_total
            chances[choice], gains[choice] = np.exp(rating), taken - TEMPERATURE * rating
            total += chances[choice]
            expected += chances[choice] * gains[choice]
        luck, played = random_below(rng, 1 << 20) / (1 << 20), 0
        for choice in range(choices):
            chance = chances[choice] / total
            push = np.float32(chance * (gains[choice] - expected / total))
            _backward(weights, features[choice], units[choice], push, gradients)
            if luck >= 0:
                played = choice
            luck -= chance
        play_card(rules, position, faces[played])


@kernel
def _forward(weights: Array, features: Array, units: Array) -> float:
    units[:] = 0
    for row in features:
        for unit in range(len(units)):
            units[unit] += weights[row, unit]
    rating = 0.0
    for unit in range(len(units)):
        rating += max(units[unit], 0) * weights[-1, unit]
    return rating


@kernel
def _backward(
    weights: Array, features: Array, units: Array, push: np.float32, gradients: Array
) -> None:
    for unit in range(len(units)):
        gradients[-1, unit] += push * max(units[unit], 0)
        units[unit] = push * weights[-1, unit] * (units[unit] > 0)
    for row in features:
        for unit in range(len(units)):
            gradients[row, unit] += units[unit]


@kernel
def train_on_hands(
    rules: Record,
    positions: Array,
    pack: Array,
    rng: Array,
    hands: int,
    weights: Array,
    gradients: Array,
) -> None:
    for _ in range(hands):
        deal_contract(rules, positions[0], pack, rng)
        train_on_hand(rules, positions, rng, weights, gradients)
