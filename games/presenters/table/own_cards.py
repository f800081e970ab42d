"""The player's own cards, each marked with what may be done with it."""

from collections.abc import Sequence
from itertools import accumulate, chain, pairwise
from typing import NamedTuple

from games.engine import actions
from games.engine.cards import Card, Cards, card_name, in_order
from games.engine.common_state import Phase
from games.engine.playable_hand import View
from games.engine.seat_view import SeatView
from games.engine.tricks import duty_broken
from games.engine.two_hand import melding
from games.engine.two_hand.seat_view import TwoHandView
from games.presenters.table import card_rows
from games.presenters.table.card_rows import ROW_LIMIT, USUAL_ORDER, CardOrder, Layout, arranged

TWO_HAND_ROWS = 3  # for the melded cards and the hand together


class OwnCard(NamedTuple):
    card: Card
    is_trump: bool
    is_new: bool = False  # just came from the widow, the partner or the stock
    is_melded: bool = False  # it lies face up, in two-hand
    playable: bool = False
    why_not: str = ""
    choosable: bool = False
    chosen: bool = False

    @property
    def classes(self) -> str:
        marks = {
            "is-trump": self.is_trump,
            "is-new": self.is_new,
            "is-melded": self.is_melded,
            "dimmed": self.why_not,
        }
        return " ".join(["held", *(mark for mark, applies in marks.items() if applies)])

    @property
    def label(self) -> str:
        marks = {
            "trump": self.is_trump,
            "new": self.is_new,
            "melded": self.is_melded,
            "can’t be played": self.why_not,
        }
        return ", ".join([card_name(self.card), *(m for m, applies in marks.items() if applies)])


Row = tuple[OwnCard, ...]


def rows(
    view: SeatView, *, live: bool, chosen: Sequence[Card] = (), order: CardOrder = USUAL_ORDER
) -> list[Row]:
    played = tuple(play.card for play in view.plays if play.seat == view.seat)
    is_choosing = live and view.phase in (Phase.BURY, Phase.GIVE)
    layout, new = card_rows.layout(view.cards, played, order), _just_received(view, is_choosing)
    return _marked(layout, view, live=live, new=new, chosen=chosen if is_choosing else None)


def two_hand_rows(view: TwoHandView, *, live: bool, order: CardOrder = USUAL_ORDER) -> list[Row]:
    """The melded cards have rows of their own, above the hand."""
    if not view.cards:
        return []
    if not view.stock_left:
        since = view.plays[2 * view.tricks_with_a_stock :]
        played = tuple(play.card for play in since if play.seat == view.seat)
        return _marked(
            card_rows.layout(view.cards, played, order), view, live=live, new=(view.drawn,)
        )
    on_table = arranged(in_order(melded.card for melded in view.table), order)
    in_hand = arranged(melding.hidden(view.cards, view.table), order)
    melded = card_rows.fresh_layout(on_table, -(-len(on_table) // ROW_LIMIT))
    hidden = card_rows.fresh_layout(in_hand, TWO_HAND_ROWS - len(melded))
    face_up = (
        tuple(held._replace(is_melded=True) for held in row)
        for row in _marked(melded, view, live=live)
    )
    return [*face_up, *_marked(hidden, view, live=live, new=(view.drawn,))]


def _marked(
    layout: Layout, view: View, *, live: bool, new: Cards = (), chosen: Sequence[Card] | None = None
) -> list[Row]:
    """`chosen` is None unless cards are being chosen."""
    cards, playing = tuple(chain(*layout)), live and view.phase == Phase.PLAY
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
                choosable=chosen is not None,
                chosen=chosen is not None and copy < chosen.count(card),
            )
        )
    edges = accumulate(map(len, layout), initial=0)
    return [tuple(held[start:end]) for start, end in pairwise(edges)]


def _just_received(view: SeatView, choosing: bool) -> Cards:
    if view.seat == view.bidder:
        return view.widow + view.given if choosing else ()
    return () if any(play.seat == view.seat for play in view.plays) else view.returned
