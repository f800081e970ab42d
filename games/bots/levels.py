"""The levels, and the one way to ask any of them for a move."""

from collections.abc import Callable

from games.bots import easy, normal
from games.bots.search import warm_up
from games.bots.two_hand import easy as two_hand_easy
from games.bots.two_hand import normal as two_hand_normal
from games.engine.actions import BURY, GIVE, Action, play
from games.engine.claims import provable_claim
from games.engine.playable_hand import View
from games.engine.two_hand.seat_view import TwoHandView


def _easy(view: View) -> Action:
    return two_hand_easy.choose(view) if isinstance(view, TwoHandView) else easy.choose(view)


def _normal(view: View) -> Action:
    return two_hand_normal.choose(view) if isinstance(view, TwoHandView) else normal.choose(view)


def _sharp(view: View) -> Action:
    warm_up.check_ready()
    # Imported here, so that Easy and Normal never import numba.
    from games.bots import sharp
    from games.bots.two_hand import sharp as two_hand_sharp

    return two_hand_sharp.choose(view) if isinstance(view, TwoHandView) else sharp.choose(view)


PLAYERS: dict[str, Callable[[View], Action]] = {"easy": _easy, "normal": _normal, "sharp": _sharp}
LEVELS = tuple(PLAYERS)


def choose(view: View, level: str) -> Action:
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
