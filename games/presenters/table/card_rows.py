"""Sorting a hand, and splitting it into rows that fit a phone."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import chain, combinations, groupby, pairwise, permutations
from typing import NamedTuple

from games.engine.cards import SUITS, Cards, Suit, in_order, of_suit

ROW_LIMIT = 7  # at 44 px each, the most that fit across a 320 px phone
MOST_ROWS = 4
_RED = {"H", "D"}

Layout = tuple[Cards, ...]  # the rows, from the top


class CardOrder(NamedTuple):
    first_suit: Suit = ""
    low_first: bool = False


USUAL_ORDER = CardOrder()


def arranged(cards: Cards, order: CardOrder = USUAL_ORDER) -> Cards:
    suits = _suit_order(tuple(suit for suit in SUITS if of_suit(cards, suit)), order.first_suit)
    step = -1 if order.low_first else 1
    return tuple(card for suit in suits for card in of_suit(cards, suit)[::step])


@cache
def _suit_order(suits: tuple[Suit, ...], first: Suit) -> tuple[Suit, ...]:
    """Alternate the colours, as far as the suits still held allow."""
    orders = [each for each in permutations(suits) if first not in suits or each[0] == first]
    return min(orders, key=lambda each: sum((a in _RED) == (b in _RED) for a, b in pairwise(each)))


@lru_cache(maxsize=2000)
def layout(cards: Cards, played: Cards, order: CardOrder) -> Layout:
    """Cards keep their rows as others are played, until a fresh layout would be a better one."""
    fresh = fresh_layout(arranged(cards, order))
    if not played:
        return fresh
    *earlier, last = played
    rows = [list(row) for row in layout(in_order((*cards, last)), tuple(earlier), order)]
    next(row for row in rows if last in row).remove(last)
    kept = tuple(tuple(row) for row in rows if row)
    is_in_order = tuple(chain(*kept)) == arranged(cards, order)
    return kept if is_in_order and _faults(kept) <= _faults(fresh) else fresh


@lru_cache(maxsize=2000)
def fresh_layout(cards: Cards, most_rows: int = MOST_ROWS) -> Layout:
    """Split no suit that fits in a row. Then use the fewest rows, and make them even."""
    suits = [tuple(suit) for _, suit in groupby(cards, key=lambda card: card[1])]
    too_long = {suit[0][1] for suit in suits if len(suit) > ROW_LIMIT}
    places = [
        n for n in range(1, len(cards)) if cards[n - 1][1] != cards[n][1] or cards[n][1] in too_long
    ]
    # With a very long suit, even the most rows may not hold the others whole.
    fitting = _layouts(cards, places, most_rows) or _layouts(cards, range(1, len(cards)), most_rows)
    return min(fitting, key=lambda rows: (_faults(rows), max(map(len, rows)))) if cards else ()


def _layouts(cards: Cards, places: Sequence[int], most_rows: int) -> list[Layout]:
    """Every way to break the cards at some of these places into rows that fit."""
    breaks = (each for count in range(most_rows) for each in combinations(places, count))
    edges = (list(pairwise((0, *each, len(cards)))) for each in breaks)
    return [
        tuple(cards[start:end] for start, end in rows)
        for rows in edges
        if all(end - start <= ROW_LIMIT for start, end in rows)
    ]


def _faults(rows: Layout) -> tuple[int, int]:
    """How many suits are split between rows, and how many rows there are."""
    return sum(row[-1][1] == below[0][1] for row, below in pairwise(rows)), len(rows)
