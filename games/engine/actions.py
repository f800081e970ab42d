"""Moves, and the words for them in a hand record."""

import re
from typing import NamedTuple

from games.engine.cards import SUITS, Cards, Suit, parse_cards
from games.engine.errors import Malformed, quoted


class Action(NamedTuple):
    verb: str
    amount: int = 0
    suit: Suit = ""
    cards: Cards = ()

    def __str__(self) -> str:
        if self.verb == "bid":
            return f"bid {self.amount}"
        return " ".join(filter(None, (self.verb, self.suit, *self.cards)))


PASS = Action("pass")
CONCEDE = Action("concede")
CONTINUE = Action("continue")
THROW_IN = Action("throw-in")
MOON = Action("moon")
REDEAL = Action("redeal")
# The bare words, which stand for every choice of cards.
BURY = Action("bury")
GIVE = Action("give")


def bid(amount: int) -> Action:
    return Action("bid", amount=amount)


def name_trump(suit: Suit) -> Action:
    return Action("trump", suit=suit)


def bury(cards: Cards) -> Action:
    return Action("bury", cards=cards)


def give(cards: Cards) -> Action:
    return Action("give", cards=cards)


def play(card: str) -> Action:
    return Action("play", cards=(card,))


def parse_action(text: str) -> Action:
    match text.split():
        case ["play", card]:
            return play(*parse_cards(card))
        case ["pass" | "concede" | "continue" | "throw-in" | "moon" | "redeal" as verb]:
            return Action(verb)
        case ["bid", amount] if re.fullmatch(r"[0-9]{1,9}", amount):
            return bid(int(amount))
        case ["bid", *_]:
            raise Malformed('A bid is a whole number, as in "bid 250".')
        case ["trump", suit] if suit in SUITS:
            return name_trump(suit)
        case ["trump", *_]:
            raise Malformed('Trump is one of S, H, D and C, as in "trump S".')
        case ["bury" | "give" as verb, *cards]:
            return Action(verb, cards=parse_cards(" ".join(cards)))
        case []:
            raise Malformed("No move was given.")
    raise Malformed(f"{quoted(text)} is not a move.")
