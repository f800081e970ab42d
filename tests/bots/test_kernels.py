"""The kernels restate some rules for speed. Here they are held to the engine."""

import random
from dataclasses import replace

import numpy as np
import pytest

from games.bots import counting
from games.bots.encoding import FACE, encoded, mask, pile
from games.bots.kernels import endings, hands, layout, payoff, tricks
from games.engine import actions
from games.engine.cards import SUITS
from games.engine.meld import count_meld
from games.engine.rules import AUCTION, PARTNERSHIP
from games.engine.state import Phase
from tests.hands import random_hand

MELDS = ("run", "royal_marriage", "marriage", "aces", "kings", "queens", "jacks", "pinochle", "dix")
VARIANTS = {
    "partnership": PARTNERSHIP,
    "auction": AUCTION,
    "free play": replace(PARTNERSHIP, must_always_beat=False, card_points=(10, 10, 5, 5, 0, 0)),
    "80 cards": replace(
        PARTNERSHIP,
        ranks="ATKQJ",
        copies=4,
        **{name: tuple(getattr(PARTNERSHIP, name)[0] * n for n in (1, 5, 7, 9)) for name in MELDS},
    ),
}


@pytest.fixture(params=VARIANTS)
def rules(request):
    return VARIANTS[request.param]


def positions_for(hand, depth=1):
    """Return a stack of kernel positions, the first of which stands where the hand does."""
    stack = np.zeros(depth, layout.POSITION)
    for seat, cards in enumerate(hand.held):
        stack["held"][0, seat] = pile([*cards, *(p.card for p in hand.plays if p.seat == seat)])
    stack["held"][0, layout.ASIDE] = pile(hand.buried)
    tricks.begin_play(encoded(hand.rules), stack[0], hand.bidder, SUITS.index(hand.trump))
    for _, card in hand.plays:
        tricks.play_card(encoded(hand.rules), stack[0], FACE[card])
    return stack


def evidence_for(hand, seat):
    evidence = np.zeros(1, layout.EVIDENCE)[0]
    evidence["seat"], evidence["bid"] = seat, hand.bid
    return evidence


def played_out(rules, seeds):
    games = (list(random_hand(rules, seed)) for seed in range(seeds))
    return [game for game in games if game[-1].tricks]


def test_meld_and_the_count_agree_with_the_engine_and_with_normal(rules):
    rng = random.Random(1)
    for _ in range(500):
        cards = tuple(rng.sample(rules.pack, rng.randrange(rules.hand_size, len(rules.pack))))
        trump = rng.randrange(4)
        meld = count_meld(cards, SUITS[trump], rules).points
        assert hands.meld_points(encoded(rules), pile(cards), trump) == meld
        cards = cards[: rules.hand_size]
        count = counting.tricks_expected(cards, SUITS[trump], rules)
        assert hands.tricks_expected(encoded(rules), pile(cards), trump) == count


def test_legal_cards_and_turns_agree_with_the_engine(rules):
    checked = 0
    for game in played_out(rules, 12):
        for hand in game:
            if hand.phase == Phase.PLAY:
                position = positions_for(hand)[0]
                legal = [move.cards[0] for move in hand.legal if move.verb == "play"]
                assert position["turn"] == hand.turn
                assert tricks.playable(encoded(rules), position) == mask(legal)
                checked += 1
    assert checked > 100


def test_the_payoff_is_the_engines_result(rules):
    for *_, hand in played_out(rules, 40):
        for seat in range(rules.seats):
            position, side = positions_for(hand)[0], rules.side(seat)
            value = payoff.payoff(encoded(rules), evidence_for(hand, seat), position, hand.bid)
            if hand.result.chips:
                assert round(value / layout.CHIP) == hand.result.chips[seat]
            else:
                assert value == hand.result.points[side] - hand.result.points[1 - side]


def test_an_ending_is_solved_as_trying_every_line_would_solve_it(rules):
    def every_line(hand):
        if hand.result:
            end = positions_for(hand)[0]
            return payoff.payoff(encoded(rules), evidence_for(hand, 0), end, hand.bid)
        values = [every_line(hand.apply(move)) for move in hand.legal if move != actions.CONCEDE]
        return max(values) if hand.allied(0, hand.turn) else min(values)

    for game in played_out(rules, 10):
        hand = game[-12]
        stack, bounds = positions_for(hand, depth=12), np.zeros((12, 3), np.int64)
        solved = endings.solve(encoded(rules), evidence_for(hand, 0), stack, bounds)
        assert solved == every_line(hand)
