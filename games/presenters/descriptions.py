"""The title and the one-line description of each game and each level."""

from typing import NamedTuple


class Description(NamedTuple):
    title: str
    blurb: str


GAMES = {
    "partnership": Description(
        "Partnership",
        "Two against two, and you play what you’re dealt. Quiet bidding: one bid usually takes it.",
    ),
    "passing": Description(
        "Passing cards",
        "Partners who win the bid swap four cards. Lively bidding: most hands are fought over.",
    ),
    "double-deck": Description(
        "Double deck", "Twenty cards each and no nines. Big melds, and the bidding starts at 50."
    ),
    "cutthroat": Description(
        "Cutthroat", "Three players, each on their own. Everyone melds, and you play for points."
    ),
    "auction": Description(
        "Three-hand auction",
        "Three players, each on their own, with a widow to turn and chips to win.",
    ),
    "two-hand": Description(
        "Two-handed", "The original, for two. No bidding: draw from the stock and meld as you go."
    ),
}

LEVELS = {
    "easy": Description("Easy", "Cheerful beginners. Your partner still plays carefully."),
    "normal": Description("Normal", "Careful players who count the cards."),
    "sharp": Description("Sharp", "They work out where the cards could be. They never peek."),
}
