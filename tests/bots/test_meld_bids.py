import pytest

from games.bots import levels
from games.bots.heuristics import bidding, meld_bids
from games.engine import actions
from games.engine.bid_signals import signal_of
from games.engine.meld import count_meld
from games.engine.rules import DOUBLE_DECK
from tests.bots.positions import move, played_by
from tests.hands import after, dealt, view_on_turn

every_level = pytest.mark.parametrize("level", levels.LEVELS)

# 34 in meld whatever is trump, and no suit to speak of.
MELD = "KS QS QS TS TS KH QH TH JH JH TC TC TC KC JC JD JD TD TD AD"
SUIT = "AH AH TH TH KH KH QH JH JH AS AS AC AD TS JS KC JC TD QD QD"
PLAIN = "AS KS QS JS JS AH TH KH KH JH AC QC QC JC JC KD KD QD QD TD"


def at(calls, *hands):
    hand = dealt(*hands, rules=DOUBLE_DECK)
    return after(hand, calls) if calls else hand


@every_level
def test_meld_is_shown_by_a_jump(level):
    assert move(at("", MELD), level) == actions.bid(53)
    assert move(at("bid 50, bid 51", "", "", MELD), level) == actions.bid(54)


@every_level
def test_a_good_suit_opens_at_50(level):
    assert move(at("", SUIT), level) == actions.bid(50)


@every_level
def test_a_partner_who_showed_meld_is_not_left_with_the_bid(level):
    assert move(at("bid 53, pass", MELD, "", PLAIN), level) == actions.bid(54)


@every_level
def test_meld_is_not_shown_to_a_partner_who_has_passed(level):
    assert move(at("pass, bid 50", "", "", MELD), level) in (actions.PASS, actions.bid(51))


def test_leaving_a_partner_the_bid_says_nothing_of_meld():
    hand = at("pass, bid 50, pass", "", "", "", MELD)
    assert move(hand, "normal") == actions.PASS
    assert meld_bids.meld_suggested(after(hand, "pass"), 3) == meld_bids.ANY_MELD
    assert meld_bids.meld_suggested(hand, 0) == range(20)


def test_a_partners_meld_bid_raises_the_limit_by_what_it_showed():
    def limit(opening):
        return bidding.limit(view_on_turn(at(f"bid {opening}, bid 60", "", "", SUIT)))

    assert limit(55) - limit(52) == 30


@pytest.mark.parametrize("level", ["normal", "sharp"])
def test_a_high_bid_is_made_only_on_a_partners_meld(level):
    assert move(at("bid 56, bid 100", "", "", SUIT), level) == actions.bid(105)
    assert move(at("pass, bid 100", "", "", SUIT), level) == actions.PASS


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_no_bid_shows_meld_that_is_not_there(level):
    shown = 0
    for seed in range(40):
        hand = next(h for h in played_by(level, DOUBLE_DECK, seed) if h.phase != "bidding")
        for number, (seat, _) in enumerate(hand.calls):
            if (signal := signal_of(hand, number)) and signal.meld:
                shown += 1
                assert count_meld(hand.held[seat], "", DOUBLE_DECK).points >= signal.meld
    assert shown > 10
