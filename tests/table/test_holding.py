import pytest

from games.engine.cards import in_order, parse_cards
from games.engine.rules import PRESETS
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
