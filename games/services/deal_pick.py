"""Picking a shared deal: of several shuffles, the one with the most decisions for the player."""

from collections.abc import Iterable

from games.bots import levels
from games.bots.heuristics import bidding
from games.engine.common_state import Phase
from games.engine.deal import Deal
from games.engine.playable_hand import begin_hand
from games.engine.rules import Rules
from games.engine.seat_view import SeatView

CLOSE_CALL = 40  # a bid limit this near the lowest bid makes bidding or passing a real choice
A_CLOSE_CALL_IS_WORTH = 4  # choices of card


def most_decisions(rules: Rules, deals: Iterable[Deal], seat: int) -> Deal:
    return max(deals, key=lambda deal: decisions(rules, deal, seat))


def decisions(rules: Rules, deal: Deal, seat: int) -> int:
    """Count the seat's real decisions when careful players play the deal."""
    hand, cards, close_call = begin_hand(rules, deal), 0, False
    while not hand.result:
        view = hand.view(hand.turn)
        if hand.turn == seat and not levels.is_forced(view.legal):
            if isinstance(view, SeatView) and view.phase == Phase.BIDDING:
                close_call |= abs(bidding.limit(view) - view.lowest_bid) <= CLOSE_CALL
            else:
                cards += 1
        hand = hand.apply(levels.choose(view, "normal"))
    return cards + A_CLOSE_CALL_IS_WORTH * close_call
