"""Scoring from totals alone, for any number of sides."""

import pytest

from games.engine import scoring
from games.engine.options import rules_for
from games.engine.result import Outcome, Result
from games.engine.rules import AUCTION, CUTTHROAT, DOUBLE_DECK, PARTNERSHIP
from games.engine.scoring import Contract, SideTotals

TO_OPPONENTS = {"set_scores": "opponents"}


@pytest.mark.parametrize(
    ("rules", "contract", "sides", "points"),
    [
        (PARTNERSHIP, Contract(2, 300), [(120, 180, True), (40, 70, True)], (300, 110)),
        (PARTNERSHIP, Contract(0, 250), [(300, 0, False), (40, 250, True)], (-250, 290)),
        (DOUBLE_DECK, Contract(1, 50), [(30, 19, True), (24, 31, True)], (0, 55)),
        (AUCTION, Contract(1, 400), [(0, 60, True), (200, 190, True), (0, 0)], (400, -400, 400)),
        (CUTTHROAT, Contract(0, 240), [(100, 150, True), (60, 100, True), (40, 0)], (250, 160, 0)),
        (CUTTHROAT, Contract(1, 260), [(60, 0), (100, 150, True), (0, 100, True)], (0, -260, 100)),
        (
            rules_for("partnership", TO_OPPONENTS),
            Contract(0, 300),
            [(100, 150, True), (80, 100, True)],
            (0, 480),
        ),
        (
            rules_for("cutthroat", TO_OPPONENTS),
            Contract(2, 300),
            [(60, 0), (20, 100, True), (100, 150, True)],
            (300, 420, 0),
        ),
    ],
)
def test_a_hand_is_scored_with_no_cards(rules, contract, sides, points):
    assert (
        scoring.played_out(rules, contract, [SideTotals(*side) for side in sides]).points == points
    )


@pytest.mark.parametrize(
    ("scores", "winners"),
    [
        ((200, 1010, 1040), (2,)),
        ((1000, 1100, 300), (0,)),
        ((200, 1040, 1040), ()),
        ((990, 900, 300), ()),
    ],
)
def test_of_three_sides_the_bidder_wins_only_by_reaching_the_target(scores, winners):
    assert scoring.target_winners(CUTTHROAT, scores, bidder=0) == winners


def test_a_margin_is_over_the_best_of_the_others():
    result = Result(Outcome.MADE, (300, 20, 110))
    assert [result.margin(side) for side in range(3)] == [190, -280, -190]


def test_a_bid_set_unplayed_goes_to_opponents_whose_own_meld_is_too_little_to_count():
    rules, sides = rules_for("double-deck", TO_OPPONENTS), [SideTotals(8), SideTotals(16)]
    assert scoring.unplayed(rules, Contract(0, 60), sides).points == (0, 60)
