"""The seats around the felt, and the trick between them."""

from typing import NamedTuple

from games.engine.bid_signals import signal_from
from games.engine.cards import Card
from games.engine.common_state import Phase
from games.engine.playable_hand import View
from games.engine.seat_view import SeatView
from games.engine.standing import Standing
from games.presenters import narration
from games.presenters.players import Person, Players


class SeatLabel(NamedTuple):
    number: int
    place: str
    name: str
    person: Person
    is_partner: bool
    deals: bool
    on_turn: bool
    call: str
    signal: str  # what the seat's bid has told the others
    holds_bid: bool
    cards: int
    chips: int | None


class PlayedCard(NamedTuple):
    place: str
    name: str
    card: Card
    wins: bool
    arrives: bool = False  # slides in from its seat


def seat_labels(
    view: View, players: Players, standing: Standing, *, resting: bool
) -> list[SeatLabel]:
    """Return the seats clockwise from the bottom. While a trick rests, no one is on turn."""
    return [
        SeatLabel(
            number=seat,
            place=players.place(seat),
            name=players.name(seat),
            person=players.people[seat],
            is_partner=seat != players.viewer and players.is_mine(view.rules.side(seat)),
            deals=seat == view.dealer,
            on_turn=seat == view.turn and not resting and view.phase != Phase.OVER,
            call=call(view, seat),
            signal=_signal(view, seat),
            holds_bid=isinstance(view, SeatView) and seat == view.bidder,
            cards=view.counts[seat],
            chips=standing.chips[seat] if standing.chips else None,
        )
        for seat in players.seats
    ]


def call(view: View, seat: int) -> str:
    if not isinstance(view, SeatView):
        return ""
    if view.phase == Phase.CONCESSION and seat in view.conceded:
        return "Concede"
    amounts = [view.rules.shown(each.amount) for each in view.calls if each.seat == seat]
    return "" if not amounts else f"Bid {amounts[-1]}" if amounts[-1] else "Pass"


def _signal(view: View, seat: int) -> str:
    if isinstance(view, SeatView) and view.phase == Phase.BIDDING and seat != view.seat:
        return narration.message(signal_from(view, seat))
    return ""


def trick_on_table(view: View, players: Players) -> list[PlayedCard]:
    return [PlayedCard(players.place(s), players.name(s), card, False) for s, card in view.trick]


def finished_trick(view: View, players: Players, index: int = -1) -> list[PlayedCard]:
    trick = view.tricks[index]
    return [
        PlayedCard(players.place(seat), players.name(seat), card, seat == trick.winner)
        for seat, card in trick.plays
    ]
