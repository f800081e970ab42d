"""The games and the levels, as they are introduced to players."""

from typing import NamedTuple


class Billing(NamedTuple):
    title: str
    blurb: str


GAMES = {
    "partnership": Billing("Partnership", "Four hands. You and Marge against Cliff and Floyd."),
    "auction": Billing("Three-hand auction", "Each for themselves, with a widow and chips."),
}

LEVELS = {
    "easy": Billing("Easy", "Cheerful beginners. Your partner still plays carefully."),
    "normal": Billing("Normal", "Careful players who count the cards."),
    "sharp": Billing("Sharp", "They work out where the cards could be. They never peek."),
}
