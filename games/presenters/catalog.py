"""The games and the levels, as they are introduced to players."""

from typing import NamedTuple


class Billing(NamedTuple):
    title: str
    blurb: str


GAMES = {
    "partnership": Billing("Partnership", "The classic: four hands, two against two."),
    "auction": Billing("Three-hand auction", "Each for themselves, with a widow and chips."),
    "passing": Billing("Passing cards", "Partnership, and the bidders swap four cards."),
    "double-deck": Billing("Double deck", "Partnership with 80 cards, no nines and big melds."),
}

LEVELS = {
    "easy": Billing("Easy", "Cheerful beginners. Your partner still plays carefully."),
    "normal": Billing("Normal", "Careful players who count the cards."),
    "sharp": Billing("Sharp", "They work out where the cards could be. They never peek."),
}
