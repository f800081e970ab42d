"""How far through a game a browser has got. The server may be several moves ahead of it."""

import re
from enum import StrEnum
from typing import NamedTuple

from games.engine.common_state import Phase
from games.engine.playable_hand import View
from games.engine.two_hand.seat_view import TwoHandView


class Position(NamedTuple):
    hand: int
    moves: int
    paused: bool = False  # showing one of the pauses below

    def __str__(self) -> str:
        return f"{self.hand}.{self.moves}{'p' if self.paused else ''}"

    @classmethod
    def parse(cls, text: str) -> "Position | None":
        found = re.fullmatch(r"([0-9]{1,6})\.([0-9]{1,4})(p?)", text)
        return cls(int(found[1]), int(found[2]), bool(found[3])) if found else None


class Pause(StrEnum):
    TRICK = "trick"  # these four last a moment
    CLAIM = "claim"
    DECLARED = "declared"  # the other player's meld or dix, in two-hand
    STOCK_GONE = "stock-gone"
    MELD = "meld"  # and these wait for the player
    WIDOW = "widow"


def pause_at(view: View) -> Pause | None:
    """Return what the move that led here put on show, if anything."""
    if view.is_trick_just_taken:
        return Pause.TRICK
    if isinstance(view, TwoHandView):
        if view.is_stock_just_gone:
            return Pause.STOCK_GONE
        return Pause.DECLARED if view.declared and not view.on_turn else None
    if view.phase == Phase.BURY and not view.on_turn:
        return Pause.WIDOW
    if view.rules.concessions:
        # A defender who is asked first sees the meld with the question.
        just_melded = view.phase == Phase.CONCESSION and not view.conceded and not view.on_turn
    else:
        just_melded = view.phase == Phase.PLAY and not view.plays and not view.moon
    return Pause.MELD if just_melded else None
