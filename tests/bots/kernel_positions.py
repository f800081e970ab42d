"""Hands under unusual rules, and the same hands as the kernels hold them."""

import itertools

import numpy as np

from games.bots.search import networks
from games.bots.search.encoding import FACE, pile
from games.bots.search.kernels import structs, tricks
from games.engine.cards import SUITS
from games.engine.options import rules_for
from games.engine.rules import WITH_BIDDING
from tests.hands import random_hand

VARIANTS = {
    **WITH_BIDDING,
    "free play": rules_for(
        "partnership",
        {"must_always_beat": False, "card_values": "10-10-5-5", "shooting_the_moon": True},
    ),
    "spades double": rules_for("auction", {"spades_pay_double": True, "must_always_beat": True}),
    "kitty": rules_for("partnership", {"widow": 4, "lead_trump": True, "set_scores": "opponents"}),
    "no widow": rules_for(
        "cutthroat", {"widow": 0, "set_scores": "opponents", "meld": {"run": [40, 5000]}}
    ),
    "no marriages": rules_for("partnership", {"meld": {"marriage": [0, 0], "dix": [0, 0]}}),
    "long pass": rules_for("double-deck", {"cards_passed": 4, "lowest_bid": 25}),
}


def position_of(hand):
    """Return a kernel position that stands where the hand does."""
    position = np.zeros(1, structs.POSITION)[0]
    for seat, cards in enumerate(hand.held):
        position["held"][seat] = pile([*cards, *(p.card for p in hand.plays if p.seat == seat)])
    position["held"][structs.ASIDE] = pile(hand.buried)
    tricks.begin_play(networks.trained(hand.rules), position, hand.bidder, SUITS.index(hand.trump))
    for _, card in hand.plays:
        tricks.play_card(networks.trained(hand.rules), position, FACE[card])
    return position


def played_out(rules, number):
    games = (list(random_hand(rules, seed)) for seed in itertools.count())
    return itertools.islice((game for game in games if game[-1].tricks), number)
