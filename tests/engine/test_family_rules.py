"""Cutthroat, and the options that change how a hand goes."""

from dataclasses import replace

import pytest

from games.engine import actions
from games.engine.common_state import Phase
from games.engine.errors import Illegal
from games.engine.meld import count_meld
from games.engine.options import rules_for
from games.engine.result import Outcome, Shortfall
from games.engine.rules import CUTTHROAT, PARTNERSHIP
from games.engine.typed_cards import parse_cards
from tests.hands import after, dealt, played_until

RUN = "AH TH KH QH JH 9H AS KS QS JD AD TC 9C JC 9D"
KINGS = "KS KH KD KC AS TS 9S 9S JS JS TH JH TC 9C JC"


def cutthroat(*held, **options):
    return dealt(*held, rules=rules_for("cutthroat", options), widow="TS TD AC")


def test_the_cutthroat_preset_never_changes():
    """A record lists only how it differs from its preset."""
    changes = {"seats": 3, "sides": 3, "widow": 3, "lowest_bid": 200, "target": 1000}
    assert replace(PARTNERSHIP, preset="cutthroat", throwing_in=True, **changes) == CUTTHROAT


def test_the_dealer_is_stuck_at_200_and_everyone_sees_the_widow():
    hand = after(cutthroat(), "pass, pass")
    assert hand.legal == [actions.bid(200)]
    hand = after(hand, "bid 200")
    assert (hand.phase, len(hand.held[2])) == (Phase.BURY, 18)
    assert set(hand.view(0).widow) == {"TS", "TD", "AC"}


def test_all_three_meld_but_a_buried_card_does_not():
    won = after(cutthroat(RUN, KINGS), "bid 200, pass, pass")
    kept, broken = (after(won, f"bury {cards}, trump H") for cards in ("TS TD TC", "TS TD JD"))
    assert [meld.points for meld in kept.melds[:2]] == [320, 80]
    assert broken.melds[0].points == 320 - 40


def test_a_hand_thrown_in_leaves_the_others_their_meld():
    hand = after(cutthroat(RUN, KINGS), "bid 600, pass, pass, bury TS TD TC, trump H, throw-in")
    assert hand.result.outcome == Outcome.THROWN_IN
    assert hand.result.points == (-600, 80, hand.melds[2].points)


def test_buried_counters_belong_to_the_bidder():
    hand = played_until(after(cutthroat(RUN), "bid 200, pass, pass, bury TS TD TC, trump H"))
    won = sum(trick.points for trick in hand.tricks if trick.winner == 0)
    assert hand.result.points[0] == hand.melds[0].points + won + 30


def test_with_no_widow_each_has_sixteen_and_trump_follows_the_bidding():
    hand = after(dealt(rules=rules_for("cutthroat", {"widow": 0})), "bid 200, pass, pass")
    assert (hand.phase, [len(cards) for cards in hand.held]) == (Phase.TRUMP, [16, 16, 16])


def test_a_kitty_for_four_leaves_eleven_tricks_worth_the_usual_total():
    hand = after(dealt(rules=rules_for("partnership", {"widow": 4})), "bid 250, pass, pass, pass")
    assert [len(cards) for cards in hand.held] == [15, 11, 11, 11]
    end = played_until(hand)
    assert len(end.tricks) == 11
    assert sum(trick.points for trick in end.tricks) + end.rules.count(end.buried) == 250


def test_only_the_first_lead_must_be_a_trump_and_only_if_one_is_held():
    rules, won = rules_for("partnership", {"lead_trump": True}), "bid 250, pass, pass, pass"
    hand = dealt("AH AH 9H AS AS TS TS KS AD AD TD TD", rules=rules)
    hearts = after(hand, f"{won}, trump H")
    assert set(hearts.legal) == {actions.play("AH"), actions.play("9H")}
    with pytest.raises(Illegal, match="trump"):
        after(hearts, "play AS")
    second = played_until(after(hearts, "play AH"), lambda hand: len(hand.tricks) == 1)
    assert actions.play("AS") in second.legal
    assert actions.play("AS") in after(hand, f"{won}, trump C").legal


@pytest.mark.parametrize(
    ("cards", "meld", "points"),
    [
        ("AH TH KH QH JH", {"run": [250, 1500]}, 250),
        ("AH TH KH QH JH", {"run": [40, 80]}, 40),
        ("AH TH KH QH JH KH QH", {"royal_marriage": [50, 70]}, 150 + 50),
        ("QS QS JD JD 9H", {"pinochle": [40, 45], "dix": [0, 0]}, 45),
    ],
)
def test_a_familys_own_meld_values(cards, meld, points):
    rules = rules_for("partnership", {"meld": meld, "double_bonuses": False})
    assert count_meld(parse_cards(cards), "H", rules).points == points


def test_in_double_deck_the_marriage_is_needed_before_the_pass_and_the_meld_after_it():
    rules, won = rules_for("double-deck", {"cards_passed": 2}), "bid 50, pass, pass, pass"
    bidder = "KH QH TH TH JH AS AS TS TS JS JS AC AC TC TC JC JC AD TD TD"
    partner = "AH AH TH TH JH JH JH KS KS KS KS TS TS JS JS TC TC JC JC TD"
    hand = after(dealt(bidder, "", partner, rules=rules), won)
    assert hand.legal == [actions.name_trump("H")]
    assert after(hand, "trump H, give AH JH, give TD TD").phase == Phase.PLAY
    short = after(hand, "trump H, give JS JS, give JS JS")
    assert short.result.shortfall == Shortfall.TOO_LITTLE_MELD


def test_double_deck_bids_go_by_ones_to_60_wherever_they_start():
    def second_bid(lowest):
        hand = dealt(rules=rules_for("double-deck", {"lowest_bid": lowest}))
        return after(hand, f"bid {lowest}").view(1).lowest_bid

    assert [second_bid(lowest) for lowest in (20, 59, 60, 100)] == [21, 60, 65, 105]
