import pytest

from games.engine.rules import AUCTION, PARTNERSHIP
from games.engine.tricks import Play, duty_broken, playable, winning
from games.engine.typed_cards import parse_cards


def trick(cards):
    return tuple(Play(seat, card) for seat, card in enumerate(cards.split()))


@pytest.mark.parametrize(
    ("so_far", "hand", "partnership", "auction"),
    [
        ("KC", "AC QC 9H", "AC", "AC QC"),
        ("KC 9H", "AC QC TH", "AC QC", "AC QC"),
        ("KC QH", "TH 9H AS", "TH", "TH 9H"),
        ("KC AH", "9H AS", "9H", "9H"),
        ("TH", "TH JH", "TH JH", "TH JH"),
        ("QH", "KH 9H AS", "KH", "KH"),
        ("KC", "AS 9D", "AS 9D", "AS 9D"),
    ],
)
def test_playable_cards_with_hearts_trump(so_far, hand, partnership, auction):
    for rules, expected in ((PARTNERSHIP, partnership), (AUCTION, auction)):
        assert playable(parse_cards(hand), trick(so_far), "H", rules) == parse_cards(expected)


@pytest.mark.parametrize(
    ("cards", "winner"),
    [("AC AC 9C 9C", 0), ("KC TC QC JC", 1), ("AC 9H AC 9H", 1), ("9C AS AD TS", 0)],
)
def test_who_wins(cards, winner):
    assert winning(trick(cards), "H").seat == winner


@pytest.mark.parametrize(
    ("card", "hand", "so_far", "reason"),
    [
        ("QC", "AC QC", "KC", "You must beat the king of clubs."),
        ("9H", "AC 9H", "KC", "You must follow suit: clubs were led."),
        ("AS", "AS 9H", "KC", "You have no clubs, so you must play a trump."),
        ("9H", "TH 9H", "KC QH", "You must beat the queen of hearts."),
    ],
)
def test_the_reason_is_in_a_players_words(card, hand, so_far, reason):
    assert duty_broken(card, parse_cards(hand), trick(so_far), "H") == reason
