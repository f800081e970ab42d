from collections import Counter
from itertools import count, pairwise

import pytest

from games.engine.cards import in_order
from games.engine.rules import PRESETS
from games.engine.typed_cards import parse_cards
from games.engine.view import view_from
from games.table.holding import arranged, rows
from tests.hands import random_hand


@pytest.mark.parametrize(
    "expected", ["AS 9S TH KH AC AD", "AS AD AC", "AH AS AD", "AS AH AC", "AH AC AD", "AS AC"]
)
def test_suits_alternate_in_colour_whichever_are_held(expected):
    assert arranged(in_order(parse_cards(expected))) == parse_cards(expected)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=list(PRESETS))
def test_rows_are_as_few_as_fit_a_phone(rules):
    for hand in random_hand(rules, 3):
        view = view_from(hand, hand.turn)
        lengths = [len(row) for row in rows(view, live=True)]
        assert sum(lengths) == len(view.cards)
        assert len(lengths) == -(-len(view.cards) // 8)
        assert all(length <= 8 for length in lengths)


@pytest.mark.parametrize("rules", PRESETS.values(), ids=list(PRESETS))
def test_cards_keep_their_rows_until_one_row_fewer_will_do(rules):
    hands = next(h for n in count() if len(h := list(random_hand(rules, n))) > len(rules.pack))
    views = [view_from(hand, 0) for hand in hands if hand.phase == "play"]
    layouts = [[Counter(held.card for held in row) for row in rows(v, live=False)] for v in views]
    for view, (before, after) in zip(views[1:], pairwise(layouts), strict=True):
        assert sum(after, Counter()) == Counter(view.cards)
        if len(before) == len(after):
            assert all(now <= then for then, now in zip(before, after, strict=True))
