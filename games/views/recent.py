"""The hand that each browser is catching up on, kept so that its frames need no query.

Only against computer players, who have already replied: every frame up to the player's next turn
is settled, and might as well have gone out with the answer to the move. A process that has nothing
kept reads the database, so any process can still answer any request.
"""

import threading

from cachetools import TTLCache
from django.conf import settings

from games.models import Hand
from games.table import frames
from games.table.frame import Frame
from games.table.position import Position
from games.views.identity import GUEST_COOKIE, Request, Visit

SECONDS = 15  # a round of cards at the slowest speed

_kept: TTLCache[tuple[str | None, ...], tuple[Visit, Hand]] = TTLCache(1000, SECONDS)
_lock = threading.Lock()


def keep(request: Request, visit: Visit, hand: Hand) -> None:
    if not visit.game.with_friends:
        with _lock:
            _kept[_key(request, visit.game.code)] = visit, hand


def following(request: Request, code: str, position: Position) -> tuple[Visit, Frame] | None:
    """Return the frame after a position, if what is kept for this browser reaches that far."""
    with _lock:
        kept = _kept.get(_key(request, code))
    if not kept:
        return None
    visit, hand = kept
    if hand.number != position.hand or hand.moves < position.moves:
        return None
    frame = frames.following(hand, visit.number, position)
    return (visit, frame) if frame else None


def _key(request: Request, code: str) -> tuple[str | None, ...]:
    """These cookies are all that says who is asking."""
    return code, *map(request.COOKIES.get, (GUEST_COOKIE, settings.SESSION_COOKIE_NAME))
