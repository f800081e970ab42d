import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.errors import Malformed
from games.engine.rules import PARTNERSHIP
from games.engine.typed_cards import read_cards


@pytest.mark.parametrize(
    "typed",
    [
        "AS TH QD JC",
        "as 10h qd jc",
        "A♠ 10♥ Q♦ J♣",
        "A♠️,10❤️;Q♦️\r\nJ♣️",
        "♤A ♡10 ♢q ♧j",
        "sa, h10, DQ, cJ.",
        "A♠10♥Q♦J♣",
        "A ♠ 10 ♥ Q ♦ J ♣",
        '\ufeff["AS",\u00a0"TH",\t"QD", "JC"]',
        "\uff21\uff33 \uff11\uff10\uff28 QD JC",
        "Ace of Spades, ten of hearts, queen diamond and jack of clubs",
    ],
)
def test_cards_as_people_type_them(typed):
    assert read_cards(typed, PARTNERSHIP) == ("AS", "TH", "QD", "JC")


@pytest.mark.parametrize(
    "typed",
    [
        "A 10 K Q J of hearts, Q of spades",
        "♥ A 10 K Q J ♠ Q",
        "Hearts: ace, ten, king, queen and jack\nSpades: queen",
        "A10KQJ♥ Q♠",
        "♥A-10-K-Q-J QS",
    ],
)
def test_ranks_that_share_a_suit(typed):
    assert read_cards(typed, PARTNERSHIP) == ("AH", "TH", "KH", "QH", "JH", "QS")


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        *[("AS 8H", '"8H"'), ("AS K QD", '"K"'), ("AS H", '"H"'), ("1H", '"1H"')],
        *[("aces", '"aces"'), ("AH Kings", '"Kings"'), ("K’s", "K’s"), ("A" * 1001, "1000")],
        *[("♥ A K, Q of spades, J", "every suit"), ("A K of hearts, Q", '"Q"')],
    ],
)
def test_what_is_not_a_card_is_named(typed, named):
    with pytest.raises(Malformed, match=named):
        read_cards(typed, PARTNERSHIP)


@settings(derandomize=True, max_examples=200, database=None)
@given(st.text() | st.text("ATKQJ910SHDC♠♥ ,;of"))
def test_junk_is_read_or_refused(typed):
    try:
        cards = read_cards(typed, PARTNERSHIP)
    except Malformed:
        return
    assert read_cards(" ".join(cards), PARTNERSHIP) == cards
