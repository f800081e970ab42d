"""The computer players and the coach in the two-handed game."""

import random

import pytest

from games.bots import levels
from games.bots.heuristics import two_hand as heuristics
from games.bots.search import two_hand
from games.bots.search.encoding import FACE
from games.bots.search.kernels.two_hand import moves, policy
from games.coach import hints, review
from games.engine.actions import parse_action
from games.engine.rules import TWO_HAND
from games.engine.two_hand import melding
from tests.bots.positions import move, played_by
from tests.hands import after, dealt_for_two, random_hand, random_rules, redealt, view_on_turn

JUNK = "9S 9C JS JC"


def minimax(hand, seat):
    if hand.result:
        return hand.result.margin(seat)
    best = max if hand.turn == seat else min
    return best(minimax(hand.apply(each), seat) for each in hand.legal)


@pytest.mark.parametrize("seed", range(10))
def test_sharp_plays_an_ending_as_well_as_plain_minimax(seed):
    for hand in random_hand(random_rules(seed, ["two-hand"]), seed):
        if not 0 < len(hand.held[hand.turn]) <= 4:
            continue
        view, seat = view_on_turn(hand), hand.turn
        so_far = sum(
            (hand.meld_of(each) + hand.taken_by(each)) * (1 if each == seat else -1)
            for each in (0, 1)
        )
        exact = {each: minimax(hand.apply(each), seat) for each in hand.legal}
        solved = two_hand.evaluate(view, hand.legal, deals=1, seed=0)
        assert {each: so_far + solved.mean(each) for each in hand.legal} == exact
        assert exact[move(hand, "sharp")] == max(exact.values())


@pytest.mark.parametrize("seed", range(4))
def test_twelve_tricks_played_exactly_end_as_the_solver_said(seed):
    hand = next(hand for hand in random_hand(TWO_HAND, seed) if hand.is_stock_just_gone)
    seat, solved = hand.turn, two_hand.evaluate(view_on_turn(hand), hand.legal, deals=1, seed=0)
    before = hand.taken_by(seat) - hand.taken_by(1 - seat)
    while not hand.result:
        hand = hand.apply(move(hand, "sharp"))
    assert hand.taken_by(seat) - hand.taken_by(1 - seat) - before == solved.mean(solved.best)


def in_the_kernel(hand):
    view = view_on_turn(hand)
    return two_hand.encoded(hand.rules, hand.trump), two_hand.known_position(view)[0]


def test_the_kernels_open_the_engines_melds_and_play_normals_cards():
    same = cards = 0
    for hand in (hand for seed in range(12) for hand in played_by("normal", TWO_HAND, seed)):
        if not hand.stock_left:
            continue
        (rules, position), view = in_the_kernel(hand), view_on_turn(hand)
        patterns = melding.every_pattern(hand.trump, hand.rules)
        is_open = [p for n, p in enumerate(patterns) if moves.is_open(rules, position, n)]
        assert is_open == list(melding.open_melds(view.cards, view.table, hand.trump, hand.rules))
        if hand.phase == "play":
            cards += 1
            same += policy.best_card(rules, position) == FACE[heuristics.best_card(view)]
    assert same > 0.8 * cards  # they break ties differently


@pytest.mark.parametrize(
    ("mine", "led", "expected"),
    [
        (f"AD KS QS KC QC AH TH 9D {JUNK}", "TD", {"play AD"}),  # it takes a ten
        (f"AH TH QH KS KD KC AS AD {JUNK}", "9D", {"play 9S", "play 9C"}),  # and saves the rest
    ],
)
def test_normal_follows_with_care(mine, led, expected):
    hand = after(dealt_for_two(led, mine), f"play {led}")
    assert str(move(hand, "normal")) in expected


def test_normal_wins_a_late_trick_to_declare_and_marries_before_its_run():
    run = dealt_for_two("AH TH KH QH JH AS", "9S", turned="9H")
    assert str(move(after(run, "play AS, play 9S"), "normal")) in ("meld KH QH", "dix")
    late = 0
    for hand in (hand for seed in range(40) for hand in played_by("easy", TWO_HAND, seed)):
        if hand.stock_left == 2 and hand.trick:
            replies = {each: hand.apply(each) for each in hand.legal}
            winning = [
                m for m, then in replies.items() if then.turn == hand.turn and then.legal[1:]
            ]
            if winning:
                late += 1
                assert move(hand, "normal") in winning
    assert late >= 5


@pytest.mark.parametrize("level", levels.LEVELS)
def test_no_level_is_moved_by_a_card_that_it_cannot_see(level):
    rng, moved = random.Random(0), 0
    for hand in list(random_hand(TWO_HAND, 1))[:40:5]:
        twin = redealt(hand, hand.turn, rng)
        moved += twin.deal.stock != hand.deal.stock
        assert view_on_turn(twin) == view_on_turn(hand)
        assert move(twin, level) == move(hand, level)
    assert moved >= 6


@pytest.mark.parametrize("level", levels.LEVELS)
def test_every_level_finishes_hands_under_any_house_rules(level):
    for seed in range(2):
        *_, last = played_by(level, random_rules(seed, ["two-hand"]), seed)
        assert last.apply(move(last, level)).result


def test_the_coach_explains_every_move_and_faults_a_spoiled_run():
    for hand in played_by("normal", TWO_HAND, 3):
        hint = hints.hint(view_on_turn(hand), ["Ann", "Cliff"])
        assert hint.move in hand.legal
        assert hint.reason.endswith(".")
    run = view_on_turn(dealt_for_two(f"AH TH KH QH JH {JUNK} AS AD AC", "AH TH", turned="9H"))
    verdict = review.judge(0, run, parse_action("play JH"))
    assert verdict.flagged
    assert verdict.cost > 50
