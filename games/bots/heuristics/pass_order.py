"""The order in which a bidder's partner sends cards, by the custom of most tables."""

from enum import IntEnum

from games.engine.cards import Card, Suit
from games.engine.meld import PINOCHLE


class Kind(IntEnum):
    TRUMP = 0
    DIX = 1
    PINOCHLE_LEG = 2  # only when spades or diamonds are trump
    ACE = 3
    OTHER = 4
    NINE = 5
    LEG_TO_KEEP = 6  # when hearts or clubs are, the bidder's partner collects the pinochle


def kind_of(card: Card, trump: Suit) -> Kind:
    if card[1] == trump:
        return Kind.DIX if card[0] == "9" else Kind.TRUMP
    if card in PINOCHLE:
        return Kind.PINOCHLE_LEG if any(leg[1] == trump for leg in PINOCHLE) else Kind.LEG_TO_KEEP
    return {"A": Kind.ACE, "9": Kind.NINE}.get(card[0], Kind.OTHER)
