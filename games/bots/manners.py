"""Cards that a partner would frown at, even on the rare deal where they gain a point or two."""

from games.bots.odds import Odds
from games.engine.cards import Card
from games.engine.tricks import beats, winning
from games.engine.view import SeatView


def frowned_on(view: SeatView, card: Card) -> bool:
    return _does_the_bidders_work(view, card) or _risks_the_ten(view, card)


def _does_the_bidders_work(view: SeatView, card: Card) -> bool:
    return card == "A" + view.trump and not view.trick and not view.allied(view.seat, view.bidder)


def _risks_the_ten(view: SeatView, card: Card) -> bool:
    """Whether this is a ten played ahead of its own ace, with the other ace perhaps behind."""
    ace = "A" + card[1]
    if card[0] != "T" or ace not in view.cards:
        return False
    if view.trick:
        follows = card[1] == view.trick[0].card[1]
        if not follows or not beats(card, winning(view.trick, view.trump).card, view.trump):
            return False
    odds, rules = Odds(view), view.rules
    behind = (rules.left_of(view.seat, n) for n in range(1, rules.seats - len(view.trick)))
    return any(odds.holds_any(seat, [ace]) for seat in behind if not view.allied(view.seat, seat))
