"""Sharp: appraises its moves on imagined deals, and keeps to custom unless another is better."""

from games.bots import manners, normal
from games.bots.appraisal import Appraisal, appraise, candidates
from games.engine import actions
from games.engine.actions import Action
from games.engine.state import Phase
from games.engine.view import SeatView

# Deals imagined: a glance drops the moves that are plainly worse, and a long look weighs the rest.
GLANCE = 96
LONG_LOOK = {
    Phase.BIDDING: 960,
    Phase.BURY: 256,
    Phase.TRUMP: 640,
    Phase.CONCESSION: 256,
    Phase.PLAY: 384,
}
# Standard errors.
PLAINLY = 3
NOISE = 1


def choose(view: SeatView) -> Action:
    customary = _customary(view)
    moves = list(dict.fromkeys([*customary, *candidates(view)]))
    for seed, (deals, errors) in enumerate([(GLANCE, PLAINLY), (LONG_LOOK[view.phase], NOISE)]):
        if len(moves) == 1:
            return moves[0]
        appraisal = _mannerly(
            view, appraise(view, moves, deals=deals, seed=seed, for_the_game=True)
        )
        best = appraisal.best
        moves = [move for move in moves if not appraisal.beats(best, move, errors)]
    return moves[0] if moves[0] in customary else best


def _customary(view: SeatView) -> list[Action]:
    """The usual moves, first choice first. In doubt one bids, though not over a partner."""
    usual = normal.choose(view)
    if usual == actions.PASS and not (view.bid and view.allied(view.seat, view.bidder)):
        return [actions.bid(view.lowest_bid)]
    if usual.verb == "bid":
        return [usual, actions.bid(view.lowest_bid)]
    return [usual]


def _mannerly(view: SeatView, appraisal: Appraisal) -> Appraisal:
    """Charge for a card that would be frowned on: a counter, or a tenth of a chip."""
    price = appraisal.unit // 10 if view.rules.starting_chips else view.rules.card_points[0]
    charged = {
        move: values - price * (move.verb == "play" and manners.frowned_on(view, *move.cards))
        for move, values in appraisal.values.items()
    }
    return Appraisal(charged, appraisal.unit)
