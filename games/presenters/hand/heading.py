"""The top of each page about a finished hand."""

from typing import NamedTuple

from games.engine.result import Outcome
from games.models import Hand


class HandHeading(NamedTuple):
    title: str
    watch_from: int  # the number of a family table's latest hand, to tell when another is dealt

    @classmethod
    def of(cls, hand: Hand) -> "HandHeading":
        game, number = hand.game, counted_number(hand)
        title = f"Hand {number}" if number else "A hand that didn’t count"
        return cls(title, game.hand_number if game.with_friends and not game.rematch_id else 0)


def counted_number(hand: Hand) -> int | None:
    """The number that players know a finished hand by. One passed out or redealt has none."""
    return None if Outcome(hand.outcome).is_void else hand.standing.hands + 1
