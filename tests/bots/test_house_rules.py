"""Every level under house rules: first at random, then in the positions that need judgement."""

import random
from dataclasses import replace

import pytest

from games.bots import levels
from games.bots.tools.arena import seeded_deal
from games.engine import actions
from games.engine.common_state import Phase
from games.engine.hand_state import HandState
from games.engine.options import rules_for
from games.engine.standing import Standing
from tests.bots.positions import move
from tests.hands import after, dealt, random_rules, redealt
from tests.invariants import check_position

careful = pytest.mark.parametrize("level", ["normal", "sharp"])

WON = "pass, pass, pass, trump H"
LAY_DOWN = "AH AH TH TH KH KH QH JH AS AC AD AD"
MIDDLING = "AH TH KH QH JH AS JS 9S JC 9C TD 9D"
FIVE_NINES = "9S 9S 9H 9C 9D JS QH JH KC JC TD QD"


@pytest.mark.parametrize(("level", "hands"), [("easy", 24), ("normal", 20), ("sharp", 8)])
@pytest.mark.long
def test_any_house_rules_are_played_to_the_end_without_peeking(level, hands):
    rng, moved, played_out = random.Random(level), 0, 0
    for seed in range(hands):
        rules = random_rules(100 * hands + seed)
        scores = [rng.randrange(rules.target or 1) for _ in range(rules.sides)]
        hand = HandState.begin(
            rules, seeded_deal(rules, rng), replace(Standing.opening(rules), scores=tuple(scores))
        )
        while not hand.result:
            action = move(hand, level)
            if rng.random() < (0.05 if hand.phase == Phase.PLAY else 0.4):
                twin = redealt(hand, hand.turn, rng, tries=8)
                moved += twin.held != hand.held
                assert move(twin, level) == action
            hand = hand.apply(action)
            check_position(hand)
        played_out += bool(hand.tricks)
    assert moved > hands
    assert played_out >= hands / 2


def holding(cards, **options):
    return dealt(cards, rules=rules_for("partnership", options))


@careful
def test_the_moon_is_shot_only_with_a_hand_that_cannot_lose_a_trick(level):
    def first_move(cards):
        return move(after(holding(cards, shooting_the_moon=True), f"bid 250, {WON}"), level)

    assert first_move(LAY_DOWN) == actions.MOON
    assert first_move(MIDDLING).verb == "play"


@careful
def test_a_moon_shot_draws_the_trumps_first(level):
    hand = after(holding(LAY_DOWN, shooting_the_moon=True), f"bid 250, {WON}, moon")
    assert move(hand, level).cards[0][1] == "H"


@pytest.mark.parametrize("level", levels.LEVELS)
def test_only_a_hopeless_bid_is_thrown_in(level):
    def first_move(bid):
        return move(after(holding(MIDDLING, throwing_in=True), f"bid {bid}, {WON}"), level)

    assert first_move(700) == actions.THROW_IN
    assert first_move(300).verb == "play"


@pytest.mark.parametrize("level", levels.LEVELS)
def test_a_stuck_dealer_with_five_nines_asks_for_a_redeal(level):
    hand = dealt("", "", "", FIVE_NINES, rules=rules_for("partnership", {"five_nines": True}))
    assert move(after(hand, "pass, pass, pass"), level) == actions.REDEAL


@careful
def test_five_nines_do_not_spoil_a_partners_bid(level):
    hand = dealt("", "", FIVE_NINES, rules=rules_for("partnership", {"five_nines": True}))
    assert move(after(hand, "bid 300, pass"), level) == actions.PASS


@pytest.mark.parametrize("level", levels.LEVELS)
def test_a_fine_hand_is_passed_if_it_lacks_the_marriage_that_it_needs(level):
    cards = "AH AH TH TH KH JH JH AS AC AD AD TD"
    assert move(holding(cards), level).verb == "bid"
    assert move(holding(cards, marriage_needed=True), level) == actions.PASS


@careful
def test_spades_are_named_for_the_double_pay_if_they_will_do(level):
    def trump(pay_double):
        rules = rules_for("auction", {"spades_pay_double": pay_double})
        cards = "AH AH TH KH QH JH 9H AS AS TS KS QS JS AC 9C"
        hand = dealt(cards, widow="9D 9D JC", rules=rules)
        return move(after(hand, "bid 300, pass, pass, bury 9D 9D JC"), level).suit

    assert (trump(False), trump(True)) == ("H", "S")
