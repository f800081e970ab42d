"""What must hold at every position of any hand, checked over seeded random play."""

import json
import random

import pytest

from games.engine import actions
from games.engine.cards import FACES
from games.engine.errors import Illegal
from games.engine.options import options_as_text, options_of, rules_for, rules_from_text
from games.engine.record import from_record, to_record
from games.engine.result import Outcome
from games.engine.rules import WITH_BIDDING, Rules
from tests.hands import random_hand, random_rules, redealt
from tests.invariants import check_position

every_game = pytest.mark.parametrize("rules", WITH_BIDDING.values(), ids=list(WITH_BIDDING))
WORDS = [actions.CONCEDE, actions.CONTINUE, actions.THROW_IN, actions.MOON, actions.REDEAL]


@every_game
def test_cards_points_and_chips_are_conserved(rules):
    played_out = 0
    for seed in range(60):
        for hand in random_hand(rules, seed):
            check_position(hand)
        played_out += bool(hand.tricks)
    assert played_out > 12


def test_they_are_conserved_under_any_house_rules_too():
    outcomes = set()
    for seed in range(240):
        for hand in random_hand(random_rules(seed), seed):
            check_position(hand)
        outcomes.add(hand.result.outcome)
    assert outcomes >= {Outcome.MADE, Outcome.SET_UNPLAYED, Outcome.MOON_MISSED, Outcome.PASSED_OUT}


def test_records_round_trip():
    for seed in range(40):
        for hand in list(random_hand(random_rules(seed), seed))[::-19]:
            assert from_record(json.loads(json.dumps(to_record(hand)))) == hand


def test_rules_round_trip_both_stored_and_as_options():
    for rules in (*WITH_BIDDING.values(), *map(random_rules, range(100))):
        assert Rules.from_stored(json.loads(json.dumps(rules.as_stored()))) == rules
        assert rules_for(rules.preset, options_of(rules)) == rules
        assert rules_from_text(rules.preset, options_as_text(rules)) == rules


def test_a_move_is_accepted_only_if_it_is_offered():
    moves = {*map(actions.play, FACES), *map(actions.name_trump, "SHCD"), actions.PASS, *WORDS}
    for seed in range(16):
        for hand in random_hand(random_rules(seed), seed):
            for action in moves - set(hand.legal):
                with pytest.raises(Illegal):
                    hand.apply(action)


@every_game
def test_a_view_does_not_change_when_unseen_cards_move(rules):
    rng, moved = random.Random(0), 0
    for seed in range(8):
        for hand in list(random_hand(rules, seed))[:-1:7]:
            seat = rng.randrange(rules.seats)
            twin = redealt(hand, seat, rng, tries=15)
            moved += twin.deal != hand.deal
            assert twin.view(seat) == hand.view(seat)
    assert moved > 15
