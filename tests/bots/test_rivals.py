"""Cutthroat's defenders gang up, and otherwise play for themselves."""

import pytest

from games.engine.options import rules_for
from tests.bots.positions import move
from tests.hands import after, dealt

RULES = rules_for("cutthroat", {"widow": 0})
BIDDER = "9C AH AH TH TH KH KH QH QH JH JH AS AS AD AD 9S"  # makes it on meld and one trick


def last_to_play(scores):
    """Seat 1 is winning the trick with an ace, and seat 2 holds a ten and a jack to give it."""
    hand = dealt(BIDDER, "AC AC TC KC KC QC QC 9C JC", "TC JC", rules=RULES, scores=scores)
    return after(hand, "bid 200, pass, pass, trump H, play 9C, play AC")


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_a_rival_who_is_about_to_go_out_gets_no_counter(level):
    assert str(move(last_to_play((0, 900, 0)), level)) == "play JC"


def test_the_third_player_is_fed_while_the_bidder_may_be_set():
    hand = dealt("9C", "AC AC TC KC KC QC QC 9C JC", "TC JC", rules=RULES, scores=(850, 0, 0))
    hand = after(hand, "bid 200, pass, pass, trump H, play 9C, play AC")
    assert str(move(hand, "normal")) == "play TC"
