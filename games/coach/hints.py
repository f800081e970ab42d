"""Help with the decision at hand: a hint, and the chance of making the bid in each suit."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from games.bots import levels
from games.coach.bid_advice import BidAdvice, advise
from games.coach.explain_call import Prospect, why_call
from games.coach.explain_move import why
from games.engine.actions import Action
from games.engine.cards import Suit
from games.engine.common_state import Phase
from games.engine.meld import count_meld, nameable_suits
from games.engine.playable_hand import View
from games.engine.seat_view import SeatView
from games.engine.two_hand.seat_view import TwoHandView

DEALS = 128  # a chance is then good to about five in a hundred


@dataclass(frozen=True)
class SuitForecast:
    suit: Suit
    meld: int
    totals: Counter[int]  # that the seat's side reached, on the sampled deals
    chance: int  # in a hundred, of reaching the bid


@dataclass(frozen=True)
class Hint:
    move: Action
    reason: str
    bid: int  # that the forecasts are for
    forecasts: list[SuitForecast]
    advice: BidAdvice | None


def advised(view: View) -> tuple[Action, BidAdvice | None]:
    """The coach's move, with its grounds if it is a bid or a pass."""
    move = levels.choose(view, "sharp")
    if isinstance(view, TwoHandView) or view.phase != Phase.BIDDING:
        return move, None
    advice = advise(view, move)
    return advice.call if advice else move, advice


def hint(view: View, names: Sequence[str]) -> Hint:
    move, advice = advised(view)
    if isinstance(view, TwoHandView):
        return Hint(move, why(view, move, names), bid=0, forecasts=[], advice=None)
    bid = (move.amount or view.lowest_bid) if view.phase == Phase.BIDDING else view.bid
    suits = forecasts(view, bid)
    if advice:
        prospect = Prospect(suits[0].suit, suits[0].chance) if suits else Prospect("")
        reason = why_call(view, move, names, prospect, advice.grounds)
    else:
        reason = why(view, move, names)
    return Hint(move, reason, bid, suits, advice)


def forecasts(view: SeatView, bid: int) -> list[SuitForecast]:
    """The likeliest suit first. For a seat that is bidding or naming trump; otherwise empty."""
    # Imported here, so that importing this module needs no numba.
    from games.bots.search.evaluation import totals_by_trump

    if view.phase not in (Phase.BIDDING, Phase.TRUMP):
        return []
    reached, found = totals_by_trump(view, deals=DEALS, seed=0), []
    for suit in nameable_suits(view.cards, view.rules):
        totals = Counter(map(int, reached[suit]))
        made = sum(times for total, times in totals.items() if total >= bid)
        meld = count_meld(view.cards, suit, view.rules).points
        found.append(SuitForecast(suit, meld, totals, 5 * round(20 * made / totals.total())))
    return sorted(found, key=lambda each: (-each.chance, -sum(each.totals.elements())))
