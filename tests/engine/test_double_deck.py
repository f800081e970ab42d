import random
from collections import Counter
from dataclasses import replace

import pytest

from games.engine import scoring
from games.engine.bid_signals import Signal, signal_of
from games.engine.errors import Illegal
from games.engine.legal_moves import legal_bids
from games.engine.meld import Meld, count_meld, patterns
from games.engine.result import Shortfall
from games.engine.rules import DOUBLE_DECK
from games.engine.tricks import Trick
from games.engine.typed_cards import parse_cards
from tests.hands import after, dealt


def fresh():
    return dealt(rules=DOUBLE_DECK)


def melded(bid, meld, their_meld=0):
    melds = (Meld(points=meld), Meld(points=their_meld), Meld(), Meld())
    return replace(fresh(), bid=bid, bidder=0, melds=melds)


def scored(hand, tricks):
    taken = (Trick((), 0, tricks), Trick((), 1, 50 - tricks))
    return scoring.played_out(hand.rules, hand.contract, replace(hand, tricks=taken).totals).points


def test_the_pack():
    assert (len(DOUBLE_DECK.pack), DOUBLE_DECK.hand_size, DOUBLE_DECK.trick_total) == (80, 20, 50)
    assert "9S" not in DOUBLE_DECK.pack


def test_bids_go_by_ones_to_60_and_then_by_fives():
    assert legal_bids(after(fresh(), "bid 57"))[:5] == (58, 59, 60, 65, 70)
    assert legal_bids(after(fresh(), "pass, pass, pass")) == (50,)
    with pytest.raises(Illegal, match="From 60, bids go up in steps of 5"):
        after(fresh(), "bid 62")


@pytest.mark.parametrize(
    ("cards", "values"),
    [
        ("AH TH KH QH JH", [15, 150, 225, 300]),
        ("KH QH", [4, 8, 12, 16]),
        ("KC QC", [2, 4, 6, 8]),
        ("QS JD", [4, 30, 60, 90]),
        ("AS AH AC AD", [10, 100, 150, 200]),
        ("KS KH KC KD", [8, 80, 120, 160]),
        ("QS QH QC QD", [6, 60, 90, 120]),
        ("JS JH JC JD", [4, 40, 60, 80]),
    ],
)
def test_meld_once_to_four_times(cards, values):
    melds = (count_meld(parse_cards(cards) * times, "H", DOUBLE_DECK) for times in (1, 2, 3, 4))
    assert [meld.points for meld in melds] == values


def test_a_roundhouse_never_changes_the_total():
    rng = random.Random(1)
    for _ in range(200):
        held = Counter(rng.sample(DOUBLE_DECK.pack, rng.randrange(20, 70)))
        melds = [(min(held[c] for c in cards), v) for _, cards, v in patterns("H", DOUBLE_DECK)]
        melds[1] = (melds[1][0] - melds[0][0], melds[1][1])  # royal marriages beyond the runs'
        total = sum(values[times - 1] for times, values in melds if times)
        assert count_meld(held.elements(), "H", DOUBLE_DECK).points == total


def test_bidders_who_take_under_20_are_set_whatever_their_meld():
    assert scored(melded(60, 100), 19)[0] == -60
    assert scored(melded(60, 100), 20)[0] == 120


@pytest.mark.parametrize(("meld", "tricks", "points"), [(30, 19, 0), (16, 22, 22), (20, 20, 40)])
def test_the_defenders_score(meld, tricks, points):
    assert scored(melded(50, 40, meld), 50 - tricks)[1] == points


@pytest.mark.parametrize(
    ("bid", "meld", "shortfall"),
    [(50, 18, Shortfall.TOO_LITTLE_MELD), (75, 24, Shortfall.OUT_OF_REACH), (70, 20, None)],
)
def test_bidders_are_set_unplayed(bid, meld, shortfall):
    hand = melded(bid, meld)
    assert scoring.shortfall(hand.rules, hand.contract, hand.totals) == shortfall


@pytest.mark.parametrize(("meld", "points"), [(19, 0), (20, 20)])
def test_the_others_then_score_their_meld_if_it_is_20(meld, points):
    hand = melded(50, 18, meld)
    result = scoring.unplayed(hand.rules, hand.contract, hand.totals, Shortfall.TOO_LITTLE_MELD)
    assert result.points == (-50, points)


def test_the_set_comes_as_soon_as_the_meld_is_shown():
    hand = after(dealt("KH QH", rules=DOUBLE_DECK), "bid 400, pass, pass, pass, trump H")
    assert (hand.result.outcome, hand.result.points[0]) == ("set-unplayed", -400)


@pytest.mark.parametrize(
    ("calls", "signal"),
    [
        ("bid 50", Signal(asks_for_trump=True)),
        ("pass, bid 50", Signal(asks_for_trump=True)),
        ("bid 52", Signal(meld=20)),
        ("bid 50, bid 53", Signal(meld=30)),
        ("bid 51", None),
        ("bid 50, bid 51", None),
        ("bid 55, bid 60", None),
        ("bid 50, pass", None),
        ("bid 50, bid 51, pass, pass, bid 55", None),  # not a first bid
        ("pass, pass, pass, bid 50", None),  # the dealer had no choice
    ],
)
def test_what_the_last_call_signals(calls, signal):
    hand = after(fresh(), calls)
    assert signal_of(hand, len(hand.calls) - 1) == signal
