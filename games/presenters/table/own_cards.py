"""The player's own cards: sorted, split into rows, and marked with what may be done with each."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, chain, combinations, groupby, pairwise, permutations
from typing import NamedTuple

from games.engine import actions
from games.engine.cards import SUITS, Card, Cards, Suit, card_name, in_order, of_suit
from games.engine.common_state import Phase
from games.engine.seat_view import SeatView
from games.engine.tricks import duty_broken

ROW_LIMIT = 7  # at 44 px each, the most that fit across a 320 px phone
MOST_ROWS = 4
_RED = {"H", "D"}

Layout = tuple[Cards, ...]  # the rows, from the top


class OwnCard(NamedTuple):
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


def rows(
    view: SeatView, *, live: bool, chosen: Sequence[Card] = (), order: CardOrder = USUAL_ORDER
) -> list[tuple[OwnCard, ...]]:
    played = tuple(play.card for play in view.plays if play.seat == view.seat)
    layout = _layout(view.cards, played, order)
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
            OwnCard(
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
def _layout(cards: Cards, played: Cards, order: CardOrder) -> Layout:
    """Cards keep their rows as others are played, until a fresh layout would be a better one."""
    fresh = _fresh_layout(arranged(cards, order))
    if not played:
        return fresh
    *earlier, last = played
    rows = [list(row) for row in _layout(in_order((*cards, last)), tuple(earlier), order)]
    next(row for row in rows if last in row).remove(last)
    kept = tuple(tuple(row) for row in rows if row)
    is_in_order = tuple(chain(*kept)) == arranged(cards, order)
    return kept if is_in_order and _faults(kept) <= _faults(fresh) else fresh


def _just_received(view: SeatView, choosing: bool) -> Cards:
    if view.seat == view.bidder:
        return view.widow + view.given if choosing else ()
    return () if any(play.seat == view.seat for play in view.plays) else view.returned


def _fresh_layout(cards: Cards) -> Layout:
    """Split no suit that fits in a row. Then use the fewest rows, and make them even."""
    suits = [tuple(suit) for _, suit in groupby(cards, key=lambda card: card[1])]
    too_long = {suit[0][1] for suit in suits if len(suit) > ROW_LIMIT}
    places = [
        n for n in range(1, len(cards)) if cards[n - 1][1] != cards[n][1] or cards[n][1] in too_long
    ]
    # With a very long suit, even four rows may not hold the others whole.
    fitting = _layouts(cards, places) or _layouts(cards, range(1, len(cards)))
    return min(fitting, key=lambda rows: (_faults(rows), max(map(len, rows)))) if cards else ()


def _layouts(cards: Cards, places: Sequence[int]) -> list[Layout]:
    """Every way to break the cards at some of these places into rows that fit."""
    breaks = (each for count in range(MOST_ROWS) for each in combinations(places, count))
    edges = (list(pairwise((0, *each, len(cards)))) for each in breaks)
    return [
        tuple(cards[start:end] for start, end in rows)
        for rows in edges
        if all(end - start <= ROW_LIMIT for start, end in rows)
    ]


def _faults(rows: Layout) -> tuple[int, int]:
    """How many suits are split between rows, and how many rows there are."""
    return sum(row[-1][1] == below[0][1] for row, below in pairwise(rows)), len(rows)
