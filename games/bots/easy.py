"""Easy: a cheerful beginner, who overrates a hand, counts no cards and forgets the partner."""

import zlib

from games.engine import actions
from games.engine.actions import Action
from games.engine.cards import STRENGTH, SUITS, Card, Suit, of_suit
from games.engine.meld import count_meld
from games.engine.state import Phase
from games.engine.tricks import beats, playable, winning
from games.engine.view import SeatView


def choose(view: SeatView) -> Action:
    match view.phase:
        case Phase.BIDDING:
            partner_holds_it = view.bid and view.allied(view.seat, view.bidder)
            limit = _hopes(view, _favourite_suit(view)) - (60 if partner_holds_it else 0)
            return actions.bid(view.lowest_bid) if view.lowest_bid <= limit else actions.PASS
        case Phase.BURY:
            return _bury(view)
        case Phase.CONCESSION:
            return actions.CONTINUE
        case Phase.TRUMP:
            return actions.name_trump(_favourite_suit(view))
        case _:
            return actions.play(_follow(view) if view.trick else _lead(view))


def _favourite_suit(view: SeatView) -> Suit:
    return max(SUITS, key=lambda suit: _hopes(view, suit))


def _hopes(view: SeatView, suit: Suit) -> int:
    """Meld, something for each trump, and a helping of optimism that varies with the cards."""
    mood = zlib.crc32(" ".join(view.cards).encode()) % 5
    meld = count_meld(view.cards, suit, view.rules).points
    return meld + 15 * len(of_suit(view.cards, suit)) + 100 + 10 * mood


def _bury(view: SeatView) -> Action:
    """Throw away the smallest cards, and give up only when the bid is far out of reach."""
    trump = _favourite_suit(view)
    if _hopes(view, trump) + 30 < view.bid and actions.CONCEDE in view.legal:
        return actions.CONCEDE
    melded = count_meld(view.cards, trump, view.rules).cards
    cards = sorted(view.cards, key=lambda c: (c in melded, c[1] == trump, STRENGTH[c]))
    return actions.bury(tuple(cards[: view.rules.widow]))


def _lead(view: SeatView) -> Card:
    """Lead aces, then save the trumps and try the next highest card."""
    return max(view.cards, key=lambda c: (c[0] == "A", c[1] != view.trump, STRENGTH[c]))


def _follow(view: SeatView) -> Card:
    """Make sure of a trick with the biggest card; otherwise throw the smallest, whoever wins."""
    allowed = playable(view.cards, view.trick, view.trump, view.rules)
    best = winning(view.trick, view.trump).card
    winners = [card for card in allowed if beats(card, best, view.trump)]
    if winners and winners[0][1] == view.trick[0].card[1]:
        return max(winners, key=STRENGTH.__getitem__)
    return min(winners or allowed, key=STRENGTH.__getitem__)
