from collections import Counter
from dataclasses import replace
from itertools import count, pairwise

import pytest

from games.engine.cards import in_order, of_suit
from games.engine.rules import WITH_BIDDING
from games.engine.typed_cards import parse_cards
from games.presenters.table.own_cards import arranged, rows
from tests.hands import dealt, random_hand


@pytest.mark.parametrize(
    "expected", ["AS 9S TH KH AC AD", "AS AD AC", "AH AS AD", "AS AH AC", "AH AC AD", "AS AC"]
)
def test_suits_alternate_in_colour_whichever_are_held(expected):
    assert arranged(in_order(parse_cards(expected))) == parse_cards(expected)


def suits_by_row(view):
    return [[held.card[1] for held in row] for row in rows(view, live=False)]


@pytest.mark.parametrize("rules", WITH_BIDDING.values(), ids=list(WITH_BIDDING))
def test_rows_fit_a_phone_and_split_no_suit_that_fits_in_one(rules):
    for hand in (hand for seed in range(12) for hand in random_hand(rules, seed)):
        view = hand.view(0)
        layout, lengths = suits_by_row(view), Counter(card[1] for card in view.cards)
        assert [held.card for row in rows(view, live=False) for held in row] == [
            *arranged(view.cards)
        ]
        assert len(layout) <= 4
        assert all(len(row) <= 7 for row in layout)
        if max(lengths.values(), default=0) <= 7:
            assert sum(len(set(row)) for row in layout) == len(lengths)


@pytest.mark.parametrize(
    ("lengths", "expected"),
    [
        ((3, 3, 3, 3), [6, 6]),
        ((2, 6, 2, 2), [2, 6, 4]),
        ((5, 5, 5, 5), [5, 5, 5, 5]),
        ((9, 3, 4, 4), [6, 6, 4, 4]),
        ((2, 8, 2, 8), [6, 7, 7]),
    ],
)
def test_where_the_rows_break(lengths, expected):
    pack = WITH_BIDDING["double-deck"].pack
    cards = [
        card for suit, n in zip("SHCD", lengths, strict=True) for card in of_suit(pack, suit)[:n]
    ]
    view = replace(dealt().view(0), cards=tuple(cards))
    assert sorted(map(len, suits_by_row(view))) == sorted(expected)


@pytest.mark.parametrize("rules", WITH_BIDDING.values(), ids=list(WITH_BIDDING))
def test_cards_keep_their_rows_until_a_suit_runs_out_or_fewer_rows_will_do(rules):
    hands = next(h for n in count() if len(h := list(random_hand(rules, n))) > len(rules.pack))
    layouts = [suits_by_row(hand.view(0)) for hand in hands if hand.phase == "play"]
    for before, after in pairwise(layouts):
        suits_in_rows = [sum(len(set(row)) for row in layout) for layout in (before, after)]
        if len(before) == len(after) and suits_in_rows[0] == suits_in_rows[1]:
            assert all(
                Counter(now) <= Counter(then) for then, now in zip(before, after, strict=True)
            )
