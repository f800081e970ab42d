"""The levels, and the one way to ask any of them for a move."""

from collections.abc import Callable

from games.bots import easy, normal
from games.bots.search import warm_up
from games.engine.actions import BURY, GIVE, Action, play
from games.engine.claims import provable_claim
from games.engine.seat_view import SeatView


def _sharp(view: SeatView) -> Action:
    warm_up.check_ready()
    from games.bots import sharp  # here, so that Easy and Normal never import numba

    return sharp.choose(view)


PLAYERS: dict[str, Callable[[SeatView], Action]] = {
    "easy": easy.choose,
    "normal": normal.choose,
    "sharp": _sharp,
}
LEVELS = tuple(PLAYERS)


def choose(view: SeatView, level: str) -> Action:
    """Return the move of a computer player of this level, who must be on turn."""
    legal = view.legal
    if is_forced(legal):
        return legal[0]
    move = PLAYERS[level](view)
    claim = provable_claim(view) if move.verb == "play" else ()
    return play(claim[0]) if claim else move


def is_forced(legal: list[Action]) -> bool:
    """Whether there is nothing to decide. A bare "bury" or "give" stands for many moves."""
    return len(legal) == 1 and legal[0] not in (BURY, GIVE)


def partner_level(level: str) -> str:
    """A person's partner never plays below Normal."""
    return max(level, "normal", key=LEVELS.index)
