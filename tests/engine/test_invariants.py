"""What must hold at every position of any hand, checked over seeded random play."""

import json
import random
from collections import Counter

import pytest

from games.engine import actions
from games.engine.cards import FACES
from games.engine.errors import Illegal
from games.engine.record import from_record, to_record
from games.engine.rules import PRESETS, Rules
from games.engine.view import view_from
from tests.hands import random_hand, redealt

pytestmark = pytest.mark.parametrize("rules", PRESETS.values(), ids=list(PRESETS))


def test_cards_are_conserved(rules):
    for seed in range(60):
        for hand in random_hand(rules, seed):
            cards = Counter(card for held in hand.held for card in held)
            cards.update(play.card for play in hand.plays)
            cards.update(hand.buried + (() if hand.widow else hand.deal.widow))
            assert cards == Counter(rules.pack)


def test_tricks_and_buried_cards_total_250_and_chips_only_change_hands(rules):
    played_out = 0
    for seed in range(100):
        *_, hand = random_hand(rules, seed)
        assert sum(hand.result.chips) + hand.result.kitty == 0
        if hand.tricks:
            played_out += 1
            assert sum(trick.points for trick in hand.tricks) + rules.count(hand.buried) == 250
    assert played_out > 20


def test_records_round_trip(rules):
    for seed in range(20):
        for hand in list(random_hand(rules, seed))[::-9]:
            assert from_record(json.loads(json.dumps(to_record(hand)))) == hand


def test_stored_rules_round_trip(rules):
    assert Rules.from_stored(json.loads(json.dumps(rules.as_stored()))) == rules


def test_a_card_is_accepted_only_if_it_is_offered(rules):
    for seed in range(5):
        for hand in random_hand(rules, seed):
            for action in set(map(actions.play, FACES)) - set(hand.legal):
                with pytest.raises(Illegal):
                    hand.apply(action)


def test_a_view_does_not_change_when_unseen_cards_move(rules):
    rng, moved = random.Random(0), 0
    for seed in range(8):
        for hand in list(random_hand(rules, seed))[:-1:7]:
            seat = rng.randrange(rules.seats)
            twin = redealt(hand, seat, rng)
            moved += twin.deal != hand.deal
            assert view_from(twin, seat) == view_from(hand, seat)
    assert moved > 20
