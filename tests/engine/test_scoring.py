"""Scoring from totals alone, for any number of sides."""

from dataclasses import replace

import pytest

from games.engine import scoring
from games.engine.result import Outcome, Result
from games.engine.rules import AUCTION, DOUBLE_DECK, PARTNERSHIP
from games.engine.scoring import Contract, SideTotals

THREE_FOR_POINTS = replace(PARTNERSHIP, seats=3, sides=3, target=1000)


@pytest.mark.parametrize(
    ("rules", "contract", "sides", "points"),
    [
        (PARTNERSHIP, Contract(2, 300), [(120, 180, True), (40, 70, True)], (300, 110)),
        (PARTNERSHIP, Contract(0, 250), [(300, 0, False), (40, 250, True)], (-250, 290)),
        (DOUBLE_DECK, Contract(1, 50), [(30, 19, True), (24, 31, True)], (0, 55)),
        (AUCTION, Contract(1, 400), [(0, 60, True), (200, 190, True), (0, 0)], (400, -400, 400)),
        (
            THREE_FOR_POINTS,
            Contract(1, 250),
            [(60, 0), (100, 200, True), (20, 50, True)],
            (0, 300, 70),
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
    assert scoring.target_winners(THREE_FOR_POINTS, scores, bidder=0) == winners


def test_a_margin_is_over_the_best_of_the_others():
    result = Result(Outcome.MADE, (300, 20, 110))
    assert [result.margin(side) for side in range(3)] == [190, -280, -190]
