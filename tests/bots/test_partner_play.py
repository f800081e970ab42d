"""The things that people complain of in a computer partner, at both of the careful levels."""

import pytest

from games.bots.heuristics import bidding
from games.engine import actions
from games.engine.rules import AUCTION
from tests.bots.positions import move
from tests.hands import after, dealt

pytestmark = [
    pytest.mark.parametrize("level", ["normal", "sharp"]),
    pytest.mark.parametrize("seed", range(3)),  # for the cards that are left to chance
]

SPADES = "bid 250, pass, pass, pass, trump S"
BIDDER = "AS TS TS KS QS 9S AC 9C QC AH JH 9D"
LONE_BIDDER = "AS TS KS QS JS 9S AC 9C AH TH KH QH AD 9D 9D"
LONE_WIDOW = "JC 9H JD"


def card(hand, level):
    return move(hand, level).cards[0]


def test_a_huge_hand_is_bid_over_a_partner(level, seed):
    hand = dealt("", "", "AS TS KS QS QS JS JD JD AH 9H 9C JC", seed=seed)
    assert move(after(hand, "bid 250, pass"), level).verb == "bid"


def test_an_ordinary_hand_leaves_the_bid_with_a_partner(level, seed):
    hand = dealt("", "", "AS KS QS 9S AH JH 9H TC JC TD QD 9D", seed=seed)
    assert move(after(hand, "bid 250, pass"), level) == actions.PASS


def test_a_partner_who_insists_is_left_with_the_bid(level, seed):
    hand = after(
        dealt("AH TH KH QH JH 9H AS AC AD JC 9C 9D", seed=seed), "bid 250, pass, bid 260, pass"
    )
    assert bidding.limit(hand.view(0)) > 300, "the hand is good enough to be tempted"
    assert move(hand, level) == actions.PASS


def test_a_worthless_hand_is_not_bid_to_push_the_other_side(level, seed):
    hand = dealt("", "", "TS JS 9S KH JH 9H QC JC 9C TD QD 9D", seed=seed)
    assert move(after(hand, "pass, bid 400"), level) == actions.PASS


def test_a_biddable_hand_does_not_leave_the_partner_stuck(level, seed):
    hand = dealt("", "AH TH KH QH 9H AS JS AC 9C JC TD 9D", seed=seed)
    assert move(after(hand, "pass"), level) == actions.bid(250)


def test_a_big_hand_is_bid_though_a_pass_would_stick_the_other_side(level, seed):
    hand = dealt("", "", "AH TH KH QH JH QS JS AC 9C AD KD JD", seed=seed)
    assert move(after(hand, "pass, pass"), level) == actions.bid(250)


def test_a_hopeless_hand_is_passed(level, seed):
    hand = dealt("TS JS 9S KH JH 9H QC JC 9C TD QD 9D", seed=seed)
    assert move(hand, level) == actions.PASS


def test_a_two_card_suit_is_not_named_for_its_marriage(level, seed):
    hand = dealt("KH QH AS TS JS JS AC TC JC AD JD 9D", seed=seed)
    named = move(after(hand, "bid 330, pass, pass, pass"), level)
    assert named.verb == "trump"
    assert named.suit != "H"


def test_a_counter_goes_on_a_trick_that_the_partner_has_won(level, seed):
    hand = dealt(BIDDER, "JC", "KC JC 9C JS 9S AH QH 9H TD KD JD 9D", seed=seed)
    assert card(after(hand, f"{SPADES}, play AC, play JC"), level) == "KC"


def test_no_counter_goes_on_a_trick_that_the_other_side_has_won(level, seed):
    hand = dealt(BIDDER, "TC KC JC JS 9S AH QH 9H TD KD JD 9D", seed=seed)
    assert card(after(hand, f"{SPADES}, play AC"), level) == "JC"


def test_the_ten_is_not_risked_under_the_other_ace(level, seed):
    hand = dealt(BIDDER.replace("AC", "JD"), "AC TC 9C JS 9S KH QH 9H TD KD QD 9D", seed=seed)
    assert card(after(hand, f"{SPADES}, play QC"), level) == "AC"


def test_a_defender_does_not_lead_the_ace_of_trump(level, seed):
    hand = dealt(BIDDER, "AS JS 9S AC JC KH QH 9H TD KD QD 9D", "KC", "KC", seed=seed)
    hand = after(hand, f"{SPADES}, play QC, play AC, play KC, play KC")
    assert card(hand, level) != "AS"


def test_points_are_still_played_for_when_the_contract_is_safe(level, seed):
    bidder = "AS TS KS QS QS JS JD JD AC AH 9H 9D"  # 450 in meld, and the ace of trump to save it
    hand = dealt(bidder, "JC", "KC JC 9C JS 9S AH QH 9H TD KD QD 9D", seed=seed)
    assert card(after(hand, f"{SPADES}, play AC, play JC"), level) == "KC"


def test_points_are_still_played_for_when_the_contract_is_lost(level, seed):
    hand = dealt(BIDDER, "JC", "KC JC 9C JS 9S AH QH 9H TD KD JD 9D", seed=seed)
    hand = after(hand, "bid 900, pass, pass, pass, trump S, play AC, play JC")
    assert card(hand, level) == "KC"


def lone_bidder(bid, seed, *defenders):
    hand = dealt(LONE_BIDDER, *defenders, rules=AUCTION, widow=LONE_WIDOW, seed=seed)
    return after(hand, f"bid {bid}, pass, pass")


def test_the_burial_keeps_the_meld_the_trumps_and_the_aces(level, seed):
    buried = move(lone_bidder(430, seed), level)
    assert buried.verb == "bury"
    assert not [c for c in buried.cards if c[1] == "S" or c[0] == "A" or c in ("KH", "QH", "JD")]


def test_a_bid_that_is_out_of_reach_is_conceded(level, seed):
    assert move(lone_bidder(700, seed), level) == actions.CONCEDE


@pytest.mark.parametrize(("bid", "answer"), [(330, actions.CONCEDE), (500, actions.CONTINUE)])
def test_defenders_concede_only_a_sure_thing(level, seed, bid, answer):
    hand = after(lone_bidder(bid, seed), "bury 9C 9D 9D, trump S")  # 320 in meld
    assert move(hand, level) == answer


def test_a_defender_feeds_the_other_defender(level, seed):
    hand = lone_bidder(500, seed, "AC", "TC JC 9C JS 9S KD QD TD JH 9H QH KH AH QS KS")
    hand = after(hand, "bury 9H 9D 9D, trump S, continue, play 9C, play AC")
    assert card(hand, level) == "TC"


def test_the_lowest_card_goes_under_an_ace(level, seed):
    hand = dealt("TS KS KS JS AH AH", "AS QS 9S", "QS JS 9S TH KH JH 9H QC JC 9C AD TD", seed=seed)
    assert card(after(hand, f"{SPADES}, play TS, play AS"), level) == "9S"
