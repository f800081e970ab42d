import random
import re
from collections import Counter

import pytest

from games.bots import levels
from games.coach import hints
from games.coach.bid_advice import Grounds
from games.coach.explain_move import why
from games.engine import actions
from games.engine.cards import SUIT_NAMES
from games.engine.meld import count_meld, nameable_suits
from games.engine.rules import DOUBLE_DECK, WITH_BIDDING
from tests.hands import after, dealt, view_on_turn

NAMES = ("Ann", "Cliff", "Marge", "Floyd")
NO_MARRIAGE = "AS AS TS TS QS QS JS AH TH TH KH JH AC TC KC JC AD TD JD JD"
ADMITS_A_COST = ("might gain more", "would pay more", "score needs it", "jump")


def test_a_pass_with_a_good_chance_gives_its_real_reason():
    hint = hints.hint(view_on_turn(dealt("AS QS JS AH QH 9H AC QC QC 9C AD 9D")), NAMES)
    assert hint.move == actions.PASS
    assert hint.advice.pass_worth > hint.advice.bid_worth
    assert "You could probably make 250, but a pass may stick Floyd, their dealer" in hint.reason


def test_a_jump_is_explained_as_a_signal_and_cites_no_trump():
    view = view_on_turn(dealt(NO_MARRIAGE, rules=DOUBLE_DECK))
    hint = hints.hint(view, NAMES)
    assert hint.move.amount > 51
    assert f"it shows Marge {(hint.move.amount - 50) * 10} meld" in hint.reason
    assert why(view, hint.move, NAMES) == hint.reason
    assert not hint.forecasts
    assert "spades" not in hint.reason + why(view, actions.bid(50), NAMES)


def test_a_bid_that_saves_the_partner_says_so():
    hand = after(dealt("", "AH TH KH QH JH 9H AS QS JD AD TC 9C"), "pass")
    assert "saves your partner: Floyd deals" in hints.hint(view_on_turn(hand), NAMES).reason


def test_a_bid_that_only_the_score_justifies_says_so():
    hands = (after(dealt(seed=n, scores=(1300, 1100)), "bid 250") for n in range(25))
    given = (hints.hint(view_on_turn(hand), NAMES) for hand in hands)
    hint = next(each for each in given if each.advice.grounds == Grounds.GAME)
    assert hint.reason == "The score needs it: if Ann makes this bid, they may go out."
    assert hint.advice.bid_worth < hint.advice.pass_worth


def test_with_no_forecast_a_reason_says_nothing_of_the_chances():
    view = view_on_turn(after(dealt("", "9S 9S 9H 9C 9D JS JH JH JC QH TC KD"), "bid 400"))
    assert why(view, actions.PASS, NAMES) == "Ann has 400 to make, and may go set."
    assert why(view, actions.bid(410), NAMES).startswith("With hearts trump you have")


def calls(rules, deals):
    for seed in range(deals):
        rng = random.Random(seed)
        sides = range(rules.sides if rules.target else 0)
        scores = [rng.randrange(rules.target // 11) * 10 for _ in sides]
        hand = dealt(
            rules=rules, seed=seed, **({"scores": tuple(scores)} if scores and seed % 2 else {})
        )
        while hand.phase == "bidding" and len(hand.calls) < 6:
            yield view_on_turn(hand)
            hand = hand.apply(levels.choose(view_on_turn(hand), "normal"))


def check(view, hint):
    advice, said = hint.advice, hint.reason
    gap = (advice.bid_worth - advice.pass_worth) * (1 if hint.move.amount else -1)
    chance = hint.forecasts[0].chance if hint.forecasts else 0
    assert hint.move in (advice.bid, actions.PASS)
    assert gap >= 0 or any(words in said for words in ADMITS_A_COST) or "no marriage" in said
    if "jump" not in said:
        assert ("It is close" in said) == (gap == 0)
        assert gap < 0 or not any(words in said for words in ADMITS_A_COST)
    if "more likely lose" in said or "may well go set" in said:
        assert chance < 50
    if "probably make" in said or "cards are worth" in said:
        assert chance >= 50
    if "their dealer" in said:
        assert (view.bid, (view.dealer - view.seat) % 2) == (0, 1)
    if "saves your partner" in said:
        assert (view.bid, view.dealer) == (0, view.rules.partner_of(view.seat))
    if cited := re.search(r"With (\w+) trump you have (\w+) meld", said):
        suit = hint.forecasts[0].suit
        assert suit in nameable_suits(view.cards, view.rules)
        meld = count_meld(view.cards, suit, view.rules).points
        assert cited.groups() == (SUIT_NAMES[suit], str(meld or "no"))


@pytest.mark.parametrize("deals", [3, pytest.param(80, marks=pytest.mark.long)])
@pytest.mark.parametrize("preset", WITH_BIDDING)
def test_the_words_agree_with_the_numbers(preset, deals):
    advised = Counter()
    for view in calls(WITH_BIDDING[preset], deals):
        hint = hints.hint(view, NAMES)
        if hint.advice:
            check(view, hint)
            advised[hint.move.verb] += 1
        else:
            assert view.dealer_stuck
    assert advised.total() >= 2 * deals
