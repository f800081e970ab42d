import numpy as np
import pytest

from games.bots.search.evaluation import (
    BATCHES,
    Evaluation,
    _cross_validated,
    candidates,
    evaluate,
    evaluate_next,
    totals_by_trump,
)
from games.bots.search.sampling import DealSampler
from games.engine import actions
from games.engine.actions import CONCEDE, PASS
from games.engine.options import rules_for
from games.engine.rules import AUCTION
from tests.bots.positions import move, whole_hands
from tests.hands import after, dealt, random_hand, random_rules, view_on_turn

WON = "bid 250, pass, pass, pass, trump S"
RUN = "AH TH KH QH JH AS JS 9S JC 9C TD 9D"


def test_every_move_has_a_value_for_each_deal(rules):
    for hand in whole_hands(rules, 1)[0][:12]:
        view = view_on_turn(hand)
        evaluation = evaluate(view, candidates(view), deals=50, seed=1)
        assert list(evaluation.values) == candidates(view)
        assert {len(values) for values in evaluation.values.values()} == {2 * BATCHES}


def test_every_kind_of_move_can_be_valued_under_any_house_rules():
    verbs = set()
    for seed in range(24):
        for hand in random_hand(random_rules(seed), seed):
            if hand.result or hand.trick:
                break
            view = view_on_turn(hand)
            values = evaluate(view, candidates(view), deals=1, seed=seed).values
            verbs.update(move.verb for move in values if len(values[move]) == BATCHES)
    assert verbs >= {"bid", "bury", "trump", "give", "concede", "throw-in", "moon", "play"}


def test_throwing_in_is_valued_at_what_it_scores():
    hand = after(dealt(rules=rules_for("partnership", {"throwing_in": True})), WON)
    ours, theirs = hand.apply(actions.THROW_IN).result.points
    evaluation = evaluate(view_on_turn(hand), [actions.THROW_IN], deals=1, seed=1)
    assert evaluation.mean(actions.THROW_IN) == ours - theirs


def test_the_seed_alone_decides_the_deals():
    view = view_on_turn(dealt(RUN))
    one, same, other = (evaluate(view, [PASS], deals=32, seed=s).values[PASS] for s in (1, 1, 2))
    assert one.tolist() == same.tolist() != other.tolist()


def test_a_gain_counts_only_beyond_its_noise():
    gains = np.resize([13, -7], BATCHES)
    evaluation = Evaluation({PASS: gains, CONCEDE: np.zeros(BATCHES, int)}, unit=1)
    assert evaluation.best == PASS
    assert evaluation.mean(PASS) == 3
    assert evaluation.standard_error(PASS, CONCEDE) == pytest.approx(1.8, abs=0.01)
    assert evaluation.beats(PASS, CONCEDE, errors=1)
    assert not evaluation.beats(PASS, CONCEDE, errors=2)
    assert not evaluation.beats(CONCEDE, PASS, errors=0)
    assert evaluation.beats(PASS, CONCEDE, errors=2, head_start=100)


def test_a_small_steady_gain_is_not_sure_while_one_rare_deal_could_undo_it():
    def is_sure(deals, rare_gain):
        values = {PASS: np.ones(deals, int), CONCEDE: np.zeros(deals, int)}
        return Evaluation(values, unit=1).beats(PASS, CONCEDE, errors=2, rare_gain=rare_gain)

    assert is_sure(64, rare_gain=0)
    assert not is_sure(64, rare_gain=100 * 50)
    assert is_sure(128, rare_gain=100 * 50)


def test_cards_are_smoothed_only_with_partners_and_before_the_last_six_tricks(rules):
    smoothed_with = set()
    for hand in (hand for game in whole_hands(rules, 3) for hand in game if hand.trick):
        view = view_on_turn(hand)
        card = next(each for each in view.legal if each.verb == "play")
        plain, smoothed = (
            evaluate_next(DealSampler(view, seed=1), [card], BATCHES, smoothed).mean(card)
            for smoothed in (False, True)
        )
        if plain != smoothed:
            smoothed_with.add(max(view.counts))
    assert bool(smoothed_with) == rules.has_partners
    assert all(tricks_left > 6 for tricks_left in smoothed_with)


def test_the_luckiest_of_many_equal_plans_is_not_taken_for_a_good_one():
    luck = np.random.default_rng(1).integers(-100, 101, (300, 16, 2 * BATCHES))
    assert np.mean([plans.mean(axis=1).max() for plans in luck]) > 10
    assert abs(np.mean([_cross_validated(plans).mean() for plans in luck])) < 2


def test_conceding_is_valued_at_its_price_in_chips():
    view = view_on_turn(after(dealt(rules=AUCTION), "bid 400, pass, pass"))
    assert evaluate(view, [CONCEDE], deals=1, seed=1).mean(CONCEDE) == -12


def test_totals_show_what_a_run_is_worth():
    totals = totals_by_trump(view_on_turn(dealt(RUN)), deals=100, seed=1)
    assert 300 < totals["H"].mean() < 400
    assert all(totals[suit].mean() < 200 for suit in "SCD")


def test_sharp_bids_higher_when_the_other_side_would_go_out():
    def call(scores):
        hand = dealt("", "", "", RUN, scores=scores, seed=1)
        return move(after(hand, "bid 370, pass, pass"), "sharp")

    assert call((0, 0)) == PASS
    assert call((1200, 1300)) == actions.bid(380)
