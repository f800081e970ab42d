"""Moves, and the words for them in a hand record."""

import re
from typing import NamedTuple

from games.engine.cards import RANKS, Cards, Suit
from games.engine.errors import Malformed, quoted
from games.engine.typed_cards import parse_cards, read_suit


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
DIX = Action("dix")
DRAW = Action("draw")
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


def meld(cards: Cards) -> Action:
    """However its cards are given, a meld is one move: by suit S H D C, and from the ace down."""
    ordered = sorted(cards, key=lambda card: ("SHDC".index(card[1]), RANKS.index(card[0])))
    return Action("meld", cards=tuple(ordered))


def play(card: str) -> Action:
    return Action("play", cards=(card,))


def parse_action(text: str) -> Action:
    verb, *rest = text.split() or [""]
    match [verb.lower(), *rest]:
        case ["play", *words] if len(cards := parse_cards(" ".join(words))) == 1:
            return play(*cards)
        case ["pass" | "concede" | "continue" | "throw-in" | "moon" | "redeal" as verb]:
            return Action(verb)
        case ["dix" | "draw" as verb]:
            return Action(verb)
        case ["meld", *words]:
            return meld(parse_cards(" ".join(words)))
        case ["bid", amount] if re.fullmatch(r"[0-9]{1,9}", amount):
            return bid(int(amount))
        case ["bid", *_]:
            raise Malformed('A bid is a whole number, as in "bid 250".')
        case ["trump", suit]:
            return name_trump(read_suit(suit))
        case ["trump", *_]:
            raise Malformed('Trump is one of S, H, D and C, as in "trump S".')
        case ["bury" | "give" as verb, *words]:
            return Action(verb, cards=parse_cards(" ".join(words)))
        case [""]:
            raise Malformed("No move was given.")
    raise Malformed(f"{quoted(text)} is not a move.")
