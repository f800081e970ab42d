"""Cards, written as a rank and a suit: "AS" is the ace of spades, "TH" the ten of hearts."""

from collections.abc import Iterable

Card = str
Suit = str
Cards = tuple[Card, ...]

RANK_NAMES = {"A": "ace", "T": "ten", "K": "king", "Q": "queen", "J": "jack", "9": "nine"}
SUIT_NAMES = {"S": "spades", "H": "hearts", "C": "clubs", "D": "diamonds"}
RANKS = tuple(RANK_NAMES)  # highest first: the ten is above the king
SUITS = tuple(SUIT_NAMES)  # in alternating colours

FACES = tuple(rank + suit for suit in SUITS for rank in RANKS)
STRENGTH = {card: len(RANKS) - 1 - RANKS.index(card[0]) for card in FACES}  # nine 0, ace 5
_PLACE = {card: place for place, card in enumerate(FACES)}


def card_name(card: Card) -> str:
    return f"{RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"


def in_order(cards: Iterable[Card]) -> Cards:
    """Sort by suit, then from the ace down."""
    return tuple(sorted(cards, key=_PLACE.__getitem__))


def of_suit(cards: Iterable[Card], suit: Suit) -> Cards:
    return tuple(card for card in cards if card[1] == suit)


def without(cards: Iterable[Card], gone: Iterable[Card]) -> Cards:
    """Take out one copy of each card in `gone`, all of which must be there."""
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)
