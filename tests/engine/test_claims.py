import random

import pytest

from games.engine import actions
from games.engine.cards import in_order
from games.engine.claims import play_out, provable_claim
from games.engine.record import report
from games.engine.rules import WITH_BIDDING
from games.engine.typed_cards import parse_cards
from tests.hands import after, dealt, random_hand, random_rules, redealt, view_on_turn

ALL_THE_HEARTS = "AH AH TH TH KH KH QH QH JH JH"
NAMED = "bid 250, pass, pass, pass, trump H"


def claim_of(cards):
    return provable_claim(view_on_turn(after(dealt(cards), NAMED)))


def test_trumps_are_drawn_before_the_aces_are_led():
    assert claim_of(f"AS AS {ALL_THE_HEARTS}") == parse_cards(f"{ALL_THE_HEARTS} AS AS")


def test_holding_all_the_trump_is_not_enough():
    hand = after(dealt(f"{ALL_THE_HEARTS} 9H TS"), NAMED)
    assert not provable_claim(view_on_turn(hand))
    assert report(hand)["claim"] is None


def test_only_the_leader_may_claim():
    hand = after(dealt(f"{ALL_THE_HEARTS} 9H 9H"), NAMED)
    assert report(hand)["claim"] == [f"play {card}" for card in hand.held[0]]
    assert not provable_claim(hand.view(2))
    assert not provable_claim(view_on_turn(after(hand, "play AH")))


def claims(seeds):
    for seed in seeds:
        for hand in random_hand(random_rules(seed), seed):
            if len(claim := provable_claim(view_on_turn(hand))) > 1:
                yield hand, claim


def test_a_claim_takes_every_trick_and_scores_the_same_however_the_others_play():
    rng, found = random.Random(0), 0
    for hand, claim in claims(range(120)):
        found += 1
        assert in_order(claim) == hand.held[hand.turn]
        for _ in range(4):
            end = hand
            for card in claim:
                end = end.apply(actions.play(card))
                while end.trick:
                    end = end.apply(rng.choice(end.legal))
                assert end.tricks[-1].winner == hand.turn
            assert end.result == play_out(hand, claim).result
    assert found > 25


def test_a_claim_holds_wherever_the_unseen_cards_lie():
    rng, moved = random.Random(0), 0
    for hand, claim in claims(range(120)):
        twin = redealt(hand, hand.turn, rng, tries=15)
        moved += twin.held != hand.held
        assert provable_claim(view_on_turn(twin)) == claim
        last = play_out(twin, claim).tricks[-len(claim) :]
        assert {trick.winner for trick in last} == {hand.turn}
    assert moved


@pytest.mark.parametrize("preset", WITH_BIDDING)
def test_a_contract_called_decided_ends_that_way(preset):
    decided = set()
    for seed in range(30):
        *hands, last = random_hand(WITH_BIDDING[preset], seed)
        if len(last.tricks) == last.rules.hand_size:
            views = (hand.view(seed % 3) for hand in hands if hand.phase == "play")
            said = {view.contract_made for view in views} - {None}
            assert said <= {last.result.outcome.bidder_won}
            decided |= said
    assert False in decided
