"""What players expect of a computer partner when cards are passed."""

import random
from collections import Counter

import pytest

from games.bots.heuristics import passing
from games.engine.card_tracking import known_cards
from games.engine.cards import in_order, of_suit, without
from games.engine.meld import count_meld
from games.engine.rules import PASSING
from games.engine.typed_cards import parse_cards
from tests.bots.positions import move
from tests.hands import after, dealt

careful = pytest.mark.parametrize("level", ["normal", "sharp"])


def named(trump, bidder="", partner=""):
    hand = dealt(bidder, "", partner, rules=PASSING)
    return after(hand, f"bid 300, pass, pass, pass, trump {trump}")


def sent(cards, trump, level):
    return Counter(move(named(trump, partner=cards), level).cards)


def cards(text):
    return Counter(parse_cards(text))


@careful
def test_trump_goes_first_and_then_aces(level):
    assert sent("TH JH 9H AS TS KS QS 9S TC KC JC 9D", "H", level) == cards("TH JH 9H AS")
    assert sent("TH KH JH 9H AS AC AD 9S TC KC JC 9D", "H", level) == cards("TH KH JH 9H")


@careful
def test_no_trump_is_kept_back_for_a_small_meld(level):
    assert sent("JD JD JH JS JC TS KS 9S TC KC 9H 9C", "D", level)["JD"] == 2
    assert sent("KH QH KS KC KD TS JS 9S TC JC 9D 9C", "H", level) >= cards("KH QH")


@careful
@pytest.mark.parametrize("trump", "SD")
def test_the_pinochle_goes_toward_a_bidder_in_spades_or_diamonds(level, trump):
    assert sent("QS JD AH TH KH QH JH 9H TC KC JC 9C", trump, level) >= cards("QS JD")


@careful
def test_no_side_nine_goes_while_there_is_a_spare_counter(level):
    assert (
        sent("TH 9S 9S 9C 9C 9D 9D TS TC KD JS JC", "H", level)
        .keys()
        .isdisjoint(["9S", "9C", "9D"])
    )


@careful
def test_a_big_meld_of_the_partners_own_is_not_broken_up(level):
    given = sent("QS QS JD JD TS AH TH KH 9H TC JC 9C", "S", level)
    assert given >= cards("TS AH")
    assert given.keys().isdisjoint(["QS", "JD"])


@careful
def test_the_bidder_keeps_a_run_and_a_double_pinochle(level):
    hand = named("H", "AH TH KH QH QS QS JD AS AC TC 9C 9D", "JH JD AD 9H")
    hand = after(hand, "give JH JD AD 9H")
    kept = hand.apply(move(hand, level)).held[0]
    assert Counter(kept) >= cards("AH TH KH QH JH QS QS JD JD")


def test_of_two_twins_only_one_is_spare():
    held = parse_cards("AH AH TH TH KH QH JH JH 9H 9H AS AS AC AD QS JD")
    for returned in passing.to_partner(held, "H", PASSING):
        assert count_meld(without(held, returned), "H", PASSING).points >= 250


def test_every_pass_that_sharp_may_choose_sends_all_the_trump_it_can():
    rng = random.Random(1)
    for _ in range(300):
        held = in_order(rng.sample(PASSING.pack, 12))
        if count_meld(held, "C", PASSING).points < passing.BIG_MELD:
            for given in passing.to_bidder(held, "C", PASSING):
                assert len(of_suit(given, "C")) == min(4, len(of_suit(held, "C")))


def test_the_partners_remember_what_they_passed():
    hand = named("H", "TS TS TC 9C", "TH TH TD JH")
    hand = after(hand, "give TH TH TD JH, give TS TS TD 9C")
    assert known_cards(hand.view(0)).placed[2] >= cards("TS TS TD 9C")
    assert known_cards(hand.view(2)).placed[0] >= cards("TH TH JH")
    assert "TS" not in known_cards(hand.view(1)).placed[2]


def test_normal_with_a_modest_hand_leaves_the_fight_to_a_partner_who_is_still_in():
    hand = dealt("", "", "TS TS 9S 9S QH JH 9H JC AD TD KD 9D", rules=PASSING)
    assert move(after(hand, "bid 250, bid 260"), "normal").verb == "pass"
