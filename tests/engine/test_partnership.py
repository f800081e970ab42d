from dataclasses import replace

import pytest

from games.engine import scoring
from games.engine.actions import parse_action
from games.engine.common_state import Phase
from games.engine.errors import Illegal, Malformed
from games.engine.meld import Meld
from games.engine.result import Outcome
from games.engine.rules import PARTNERSHIP
from games.engine.tricks import Trick
from tests.hands import after, dealt


def test_the_last_player_left_wins_the_bid_names_trump_and_leads():
    hand = after(dealt(), "bid 250, bid 300, pass, pass, bid 310, bid 400, pass")
    assert (hand.phase, hand.turn, hand.bid) == (Phase.TRUMP, 1, 400)
    hand = after(hand, "trump D")
    assert (hand.phase, hand.turn) == (Phase.PLAY, 1)


def test_a_pass_is_final():
    assert after(dealt(), "pass, bid 250, bid 260, pass").turn == 1


def test_the_stuck_dealer_has_one_move():
    assert list(map(str, after(dealt(), "pass, pass, pass").legal)) == ["bid 250"]


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("bid 240", "at least 250"),
        ("bid 0", "at least 250"),
        ("bid 255", "steps of 10"),
        ("bid 5010", "higher than 5000"),
        ("bid 300, bid 300", "at least 310"),
        ("pass, pass, pass, pass", "exactly 250"),
        ("pass, pass, pass, bid 260", "exactly 250"),
        ("play AS", "bidding is not over"),
        ("concede", "no conceding"),
        ("bid 250, pass, pass, pass, play AS", "Trump must be named"),
        ("bid 250, pass, pass, pass, trump S, play AH", "don't hold"),
    ],
)
def test_an_illegal_move_says_why(moves, reason):
    with pytest.raises(Illegal, match=reason):
        after(dealt("AS", "AH AH"), moves)


@pytest.mark.parametrize(
    "text", ["", "bid", "bid -10", "bid 2.5e2", "bid ²⁵⁰", "trump X", "play", "play ZZ", "dance"]
)
def test_nonsense_is_malformed(text):
    with pytest.raises(Malformed):
        parse_action(text)


def scored(bid, melds, tricks):
    """Score a hand bid by seat 0, given each side's meld and each trick's winner and points."""
    state = replace(
        dealt(),
        bid=bid,
        bidder=0,
        melds=(Meld(points=melds[0]), Meld(points=melds[1]), Meld(), Meld()),
        tricks=tuple(Trick((), winner, points) for winner, points in tricks),
    )
    result = scoring.played_out(state.rules, state.contract, state.totals)
    return result.outcome, result.points


@pytest.mark.parametrize(
    ("bid", "melds", "tricks", "expected"),
    [
        (300, (120, 40), [(0, 180), (1, 70)], (Outcome.MADE, (300, 110))),
        (310, (120, 40), [(0, 180), (1, 70)], (Outcome.SET, (-310, 110))),
        (250, (300, 0), [(1, 250)], (Outcome.SET, (-250, 250))),
        (250, (300, 0), [(2, 0), (1, 250)], (Outcome.MADE, (300, 250))),
        (250, (0, 200), [(0, 250)], (Outcome.MADE, (250, 0))),
    ],
)
def test_scoring(bid, melds, tricks, expected):
    assert scored(bid, melds, tricks) == expected


@pytest.mark.parametrize(
    ("scores", "bidder", "winners"),
    [((1510, 1600), 2, (0,)), ((1490, 1500), 0, (1,)), ((1490, 1490), 0, ())],
)
def test_the_race_to_the_target(scores, bidder, winners):
    assert scoring.target_winners(PARTNERSHIP, scores, bidder) == winners
