"""Each kind of blunder: that it is recognised, and that neither careful level makes it."""

import pytest

from games.bots.heuristics.blunders import Blunder, blunder_in
from games.bots.tools import arena
from games.engine import actions
from games.engine.actions import parse_action
from games.engine.options import rules_for
from games.engine.rules import AUCTION, PASSING
from games.engine.standing import Standing
from tests.bots.positions import move
from tests.hands import after, dealt, random_rules, view_on_turn

RUN = "AD TD KD QD JD 9D AS AC AH JC 9C 9S"
NAMED = "bid 250, pass, pass, pass, trump D"
MOON = rules_for("partnership", {"shooting_the_moon": True})
THROW_IN = rules_for("partnership", {"throwing_in": True})
SPADES_DOUBLE = rules_for("auction", {"spades_pay_double": True})
WEAK = "TS JS 9S KH JH 9H QC JC 9C TD QD 9D"
BIG = "AH TH KH QH JH QS JS AC 9C AD KD JD"
LONG_SUIT = "AD AD TD KD QD 9D AS JS 9H JH JC 9C"
LONE = "AS TS KS QS JS 9S AC 9C AH TH KH QH AD 9D 9D"
TWO_RUNS = "AH TH KH QH JH 9H AS TS KS QS JS AC AD 9C 9D"
LAST_HAND = {"rules": AUCTION, "hands": 8}


def position(*cards, then, **more):
    return lambda seed: after(dealt(*cards, seed=seed, **more), then)


CASES = [
    (Blunder.BIDS_AGAINST_PARTNER, "bid 270", position(RUN, then="bid 250, pass, bid 260, pass")),
    (
        Blunder.BIDS_AGAINST_PARTNER,
        "bid 300",
        position(RUN, then="bid 250, bid 260, bid 270, pass, bid 280, pass, bid 290"),
    ),
    (
        Blunder.PASSES_A_BIG_HAND,
        "pass",
        position("KS KS KH KH KC KC KD KD 9S 9H JC 9D", then="bid 250, bid 400, bid 500, pass"),
    ),
    (Blunder.PASSES_A_BIG_HAND, "pass", position("", "", BIG, then="pass, pass")),
    (
        Blunder.PASSES_A_BIG_HAND,
        "pass",
        position("", "", BIG, scores=(1400, 1200), then="pass, pass"),
    ),
    (Blunder.LEAVES_PARTNER_STUCK, "pass", position("", LONG_SUIT, then="pass")),
    (
        Blunder.PASSES_THE_WRONG_CARDS,
        "give AS TH KC JD",
        position(
            "",
            "",
            "AS KS JS TH KC QC JC 9C TD KD JD 9D",
            rules=PASSING,
            then="bid 250, pass, pass, pass, trump H",
        ),
    ),
    (
        Blunder.RETURNS_A_WINNER,
        "give TS TH JH 9H",
        position(
            "AD TD KD QD JD AS AS TS TH KH JH 9H",
            "",
            "AC TD 9D 9D",
            rules=PASSING,
            then=f"{NAMED}, give AC TD 9D 9D",
        ),
    ),
    (
        Blunder.GIVES_UP_THE_GAME,
        "throw-in",
        position(WEAK, "KS QS KC QC", rules=THROW_IN, scores=(1300, 1470), then=NAMED),
    ),
    (
        Blunder.GIVES_UP_THE_GAME,
        "concede",
        position(
            LONE, widow="JC 9H JD", then="bid 520, pass, pass", chips=(60, 50, 50), **LAST_HAND
        ),
    ),
    (
        Blunder.BID_TOO_SMALL_TO_WIN,
        "bid 300",
        position("", LONE, then="pass", chips=(55, 49, 46), **LAST_HAND),
    ),
    (
        Blunder.IMPOSSIBLE_MOON,
        "moon",
        position("AD AD TD TD JD JD AS AS AH AH AC AC", "KD KD QD QD 9D", rules=MOON, then=NAMED),
    ),
    (
        Blunder.NEEDLESS_MOON,
        "moon",
        position("AD AD TD TD KD KD QD JD AS AC AH AH", rules=MOON, scores=(1100, 0), then=NAMED),
    ),
    (
        Blunder.IGNORES_DOUBLE_SPADES,
        "trump H",
        position(
            TWO_RUNS.replace("JS", "JC"),
            widow="JS JD 9S",
            rules=SPADES_DOUBLE,
            then="bid 310, pass, pass, bury JC 9C 9D",
        ),
    ),
]


@pytest.mark.parametrize(("kind", "blunder", "make"), CASES, ids=[case[0] for case in CASES])
@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_it_is_recognised_and_avoided(level, kind, blunder, make):
    for hand in map(make, range(2)):
        view = view_on_turn(hand)
        assert blunder_in(view, parse_action(blunder)) == kind
        assert blunder_in(view, move(hand, level)) is None


def test_sharp_passes_a_big_hand_when_only_setting_the_others_can_win():
    def call(scores):
        return move(after(dealt("", "", BIG, scores=scores), "pass, pass"), "sharp")

    assert call((0, 0)) == actions.bid(250)
    assert call((800, 1440)) == actions.PASS


def test_meld_that_needs_no_trump_may_be_left_to_help_a_stuck_partner():
    hand = after(dealt("", "AS JS 9S AH JH 9H AC JC 9C AD QD 9D"), "pass")
    assert move(hand, "normal").verb == "bid"
    assert blunder_in(view_on_turn(hand), actions.PASS) is None


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_a_hand_one_card_short_of_a_double_run_is_bid_over_a_partner(level):
    hand = dealt("", "", "AC AC TC KC KC QC QC JC JC 9S JH 9D", rules=PASSING)
    assert move(after(hand, "bid 320, pass"), level).verb == "bid"


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_on_the_last_hand_the_bid_is_big_enough_to_win_the_match(level):
    hand = dealt(LONE, chips=(49, 55, 46), **LAST_HAND)
    assert move(hand, level).amount >= 350


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_a_double_run_is_worth_one_raise_of_a_partner(level):
    hand = dealt("AC AC TC TC KC KC QC QC JC JC 9S 9H", rules=PASSING)
    assert move(after(hand, "bid 250, pass, bid 260, pass"), level).verb == "bid"
    assert move(after(hand, "bid 250, pass, bid 260, pass, bid 270, bid 280"), level).verb == "pass"


def test_the_bidder_does_not_return_an_ace_to_empty_a_suit():
    hand = dealt("AS AS JS 9S AH JH AC JC AD QD QD JD", "", "QS AC TD 9D", rules=PASSING)
    hand = after(hand, f"{NAMED}, give QS AC TD 9D")
    assert move(hand, "normal") == parse_action("give JS 9S JH JC")


def test_normal_guards_a_lead_and_does_not_wait_for_a_miracle():
    assert move(dealt(LONE, chips=(70, 50, 50), **LAST_HAND), "normal") == actions.bid(300)
    assert move(dealt(LONE, chips=(49, 55, 46), **LAST_HAND), "normal") == actions.bid(350)
    assert move(dealt(LONE, chips=(5, 99, 46), **LAST_HAND), "normal").verb == "bid"


def test_normal_bids_by_the_score():
    def bids(scores):
        calls = (move(after(dealt(seed=n, scores=scores), "bid 250"), "normal") for n in range(60))
        return sum(call != actions.PASS for call in calls)

    assert bids((0, 1450)) < bids((0, 0)) < bids((1300, 1300))


@pytest.mark.parametrize(
    ("level", "games"), [("normal", 8), pytest.param("sharp", 8, marks=pytest.mark.long)]
)
def test_self_play_at_the_end_of_a_game_has_none(level, games):
    for seed in range(games):
        rules = random_rules(seed)
        near = (rules.target * 4 // 5,) * rules.sides
        start = Standing(near, Standing.opening(rules).chips, hands=max(0, rules.match_hands - 2))
        match = arena.Match(rules, (level, level), start, whole_games=True)
        (tally,) = arena.play_deals(match, deals=1, seed=seed, jobs=1)
        assert tally.blunders == ({}, {})
