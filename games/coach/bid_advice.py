"""Whether to bid or pass: what each is worth, and which the coach advises."""

from dataclasses import dataclass
from enum import StrEnum

from games.bots.heuristics import blunders, etiquette, meld_bids
from games.engine import actions
from games.engine.actions import Action
from games.engine.seat_view import SeatView

DEALS = 512
STEPS = 50  # a worth is rounded to this share of all the trick points, or to a tenth of a chip


class Grounds(StrEnum):
    """Why a call is advised."""

    POINTS = "points"  # it is worth more than the other
    LEVEL = "level"  # the two are worth the same
    CUSTOM = "custom"  # it is worth less, but partners expect it
    GAME = "game"  # it is worth less, but makes winning the game likelier


@dataclass(frozen=True)
class BidAdvice:
    call: Action
    grounds: Grounds
    bid: Action  # the one that a pass is compared with
    # The seat's side's score less the others', or the seat's chips, on average for this hand.
    bid_worth: float
    pass_worth: float


def advise(view: SeatView, sharps: Action) -> BidAdvice | None:
    """Advise Sharp's call, unless the other is worth more and there are no other grounds for it.

    Return None unless the choice is between a bid and a pass.
    """
    from games.bots.search.evaluation import evaluate  # here, so that importing needs no numba

    bid = sharps if sharps.verb == "bid" else actions.bid(view.lowest_bid)
    pair = [bid, actions.PASS]
    if sharps not in pair or actions.PASS not in view.legal or bid.amount > view.rules.highest_bid:
        return None
    (other,) = set(pair) - {sharps}
    evaluation = evaluate(view, pair, deals=DEALS, seed=0)
    worths = {call: _rounded(view, evaluation.mean(call)) for call in pair}
    call, grounds = sharps, Grounds.POINTS
    if worths[sharps] == worths[other]:
        grounds = Grounds.LEVEL
    elif worths[sharps] < worths[other]:
        if (
            (any(view.scores) or view.hands_played)
            and evaluation.beats(other, sharps, errors=1)
            and evaluate(view, pair, deals=DEALS, seed=0, for_the_game=True).best == sharps
        ):
            grounds = Grounds.GAME
        elif _is_customary(view, sharps, other):
            grounds = Grounds.CUSTOM
        else:
            call = other
    return BidAdvice(call, grounds, bid, worths[bid], worths[actions.PASS])


def _is_customary(view: SeatView, call: Action, other: Action) -> bool:
    if call == meld_bids.customary_call(view) or blunders.blunder_in(view, other):
        return True
    return etiquette.breaches(view, [other])[other] > 0


def _rounded(view: SeatView, worth: float) -> float:
    rules = view.rules
    if rules.is_for_chips:
        return round(worth, 1)
    step = 10 if rules.drop_last_zero else max(1, rules.trick_total // STEPS)
    return step * round(worth / step)
