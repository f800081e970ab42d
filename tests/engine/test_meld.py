import pytest

from games.engine.meld import best_meld, count_meld
from games.engine.rules import AUCTION, PARTNERSHIP
from games.engine.typed_cards import parse_cards

ROUNDHOUSE = "KS QS KH QH KD QD KC QC"


def meld(cards, rules=PARTNERSHIP):
    return count_meld(parse_cards(cards), "H", rules)


@pytest.mark.parametrize(
    ("cards", "partnership", "auction"),
    [
        ("AH TH KH QH JH", 150, 150),
        ("AH TH KH KH QH QH JH 9H", 200, 200),
        ("KS QS QS JD", 60, 60),
        ("KS QS QS JD JD", 320, 100),
        (ROUNDHOUSE, 240, 240),
        (f"{ROUNDHOUSE} AH TH JH", 350, 350),
        ("JS JS JH JH JD JD JC JC QS", 440, 120),
        ("AH AH TH TH KH KH QH QH JH JH 9H 9H", 320, 320),
        ("AS AS AH AH AD AD AC AC", 1000, 200),
        (f"{ROUNDHOUSE} KS KH KD KC", 960, 320),
        (f"{ROUNDHOUSE} KH QH JD", 320, 320),
        ("AS TS KS JS 9S 9D", 0, 0),
    ],
)
def test_meld_with_hearts_trump(cards, partnership, auction):
    assert meld(cards).points == partnership
    assert meld(cards, AUCTION).points == auction


def test_a_roundhouse_is_one_line():
    assert [(c.name, c.points) for c in meld(ROUNDHOUSE).combinations] == [("Roundhouse", 240)]


def test_only_the_cards_that_count_are_shown_and_each_once():
    assert meld("AS KS QS QS JD 9C").cards == ("KS", "QS", "JD")


def test_best_meld_finds_the_suit():
    assert best_meld(parse_cards("AC TC KC QC JC KS QS"), AUCTION).points == 170
