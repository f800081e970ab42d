"""The player's own cards: sorted, split into rows, and marked with what may be done with each."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, combinations, pairwise
from typing import NamedTuple

from games.engine import actions
from games.engine.cards import SUITS, Card, Cards, card_name, in_order, of_suit
from games.engine.state import Phase
from games.engine.tricks import duty_broken
from games.engine.view import SeatView

ROW_LIMIT = 8  # at 44 px each, the most that fit across a 360 px phone
_RED = {"H", "D"}


class Held(NamedTuple):
    card: Card
    is_trump: bool
    is_new: bool = False  # just came from the widow or the partner
    playable: bool = False
    why_not: str = ""
    choosable: bool = False
    chosen: bool = False

    @property
    def classes(self) -> str:
        marks = {"is-trump": self.is_trump, "is-new": self.is_new, "dimmed": self.why_not}
        return " ".join(["held", *(mark for mark, applies in marks.items() if applies)])

    @property
    def label(self) -> str:
        marks = {"trump": self.is_trump, "new": self.is_new, "can’t be played": self.why_not}
        return ", ".join([card_name(self.card), *(m for m, applies in marks.items() if applies)])


def arranged(cards: Cards) -> Cards:
    """Sort into suits that alternate in colour, as far as the suits still held allow."""
    suits = [suit for suit in SUITS if of_suit(cards, suit)]
    if len(suits) == 3:
        odd = next(s for s in suits if sum((t in _RED) == (s in _RED) for t in suits) == 1)
        suits.remove(odd)
        suits.insert(1, odd)
    return tuple(card for suit in suits for card in of_suit(cards, suit))


def rows(view: SeatView, *, live: bool, chosen: Sequence[Card] = ()) -> list[tuple[Held, ...]]:
    played = tuple(play.card for play in reversed(view.plays) if play.seat == view.seat)
    layout = _layout(view.cards, played[: -len(view.cards) % ROW_LIMIT])
    cards = tuple(card for row in layout for card in row)
    playing = live and view.phase == Phase.PLAY
    choosing = live and view.phase in (Phase.BURY, Phase.GIVE)
    new = _just_received(view, choosing)
    legal = view.legal if playing else []
    held = []
    for index, card in enumerate(cards):
        copy = cards[:index].count(card)  # of twins, the first is the one marked
        playable = playing and actions.play(card) in legal
        refused = playing and not playable
        held.append(
            Held(
                card,
                is_trump=card[1] == view.trump,
                is_new=copy < new.count(card),
                playable=playable,
                why_not=duty_broken(card, cards, view.trick, view.trump) if refused else "",
                choosable=choosing,
                chosen=choosing and copy < chosen.count(card),
            )
        )
    edges = accumulate(map(len, layout), initial=0)
    return [tuple(held[start:end]) for start, end in pairwise(edges)]


@lru_cache(maxsize=2000)
def _layout(cards: Cards, gone: Cards) -> tuple[Cards, ...]:
    """Cards keep their rows as others are played, until they all fit in one row fewer."""
    before = arranged(in_order((*cards, *gone)))
    layout = [list(before[start:end]) for start, end in pairwise(_row_edges(before))]
    for card in gone:
        next(row for row in layout if card in row).remove(card)
    return tuple(map(tuple, layout))


def _just_received(view: SeatView, choosing: bool) -> Cards:
    if view.seat == view.bidder:
        return view.widow + view.given if choosing else ()
    return () if any(play.seat == view.seat for play in view.plays) else view.returned


@lru_cache(maxsize=2000)
def _row_edges(cards: Cards) -> tuple[int, ...]:
    """Use the fewest rows; break them between suits if that leaves them reasonably even."""
    if not cards:
        return ()

    def awkwardness(edges: tuple[int, ...]) -> int:
        longest = max(end - start for start, end in pairwise(edges))
        split_suits = sum(cards[edge - 1][1] == cards[edge][1] for edge in edges[1:-1])
        return 1000 if longest > ROW_LIMIT else 5 * split_suits + 2 * longest

    breaks = combinations(range(1, len(cards)), math.ceil(len(cards) / ROW_LIMIT) - 1)
    return min(((0, *inner, len(cards)) for inner in breaks), key=awkwardness)
