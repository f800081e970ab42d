"""The title and the one-line description of each game and each level."""

from typing import NamedTuple


class Description(NamedTuple):
    title: str
    blurb: str


GAMES = {
    "partnership": Description("Partnership", "The classic: four hands, two against two."),
    "auction": Description("Three-hand auction", "Each for themselves, with a widow and chips."),
    "passing": Description("Passing cards", "Partnership, and the bidders swap four cards."),
    "double-deck": Description("Double deck", "Partnership with 80 cards, no nines and big melds."),
}

LEVELS = {
    "easy": Description("Easy", "Cheerful beginners. Your partner still plays carefully."),
    "normal": Description("Normal", "Careful players who count the cards."),
    "sharp": Description("Sharp", "They work out where the cards could be. They never peek."),
}
