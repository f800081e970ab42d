"""Phrases that several of the coach's reasons share."""

from games.engine.cards import Cards, Suit, of_suit
from games.engine.meld import count_meld
from games.engine.seat_view import SeatView


def holding(view: SeatView, cards: Cards, trump: Suit) -> str:
    meld = view.rules.shown(count_meld(cards, trump, view.rules).points)
    return f"{meld or 'no'} meld and {some(len(of_suit(cards, trump)), 'trump')}"


def some(count: int, thing: str) -> str:
    return f"{count or 'no'} {thing}{'' if count == 1 else 's'}"
