"""Sharp: appraises its moves on imagined deals, and keeps to custom unless another is better."""

from games.bots import counting, manners, messages, normal
from games.bots.appraisal import Appraisal, appraise_next, candidates
from games.bots.imagining import Imagination
from games.bots.kernels.layout import CHIP
from games.engine import actions
from games.engine.actions import Action
from games.engine.state import Phase
from games.engine.view import SeatView

# Deals imagined at each look. After a look, only the moves that may yet be best are kept.
LOOKS = {
    Phase.BIDDING: (96, 160, 512),
    Phase.BURY: (64, 64, 128),
    Phase.TRUMP: (64, 128, 384),
    Phase.GIVE: (64, 64, 128),
    Phase.CONCESSION: (64, 192),
    Phase.PLAY: (64, 64, 128),
}
# Standard errors.
PLAINLY = 2
NOISE = 1
# A gain too small to look further for, in hundredths of a value: a point, or a 100th of a chip.
TRIFLE = 100
CHIP_TRIFLE = CHIP


def choose(view: SeatView) -> Action:
    # A partner reads these bids, so they must mean the same from every player.
    if view.phase == Phase.BIDDING and (expected := messages.customary_call(view)):
        return expected
    customary = _customary(view)
    moves = list(dict.fromkeys([*customary, *candidates(view)]))
    moves = [move for move in moves if not manners.is_unthinkable(view, move)]
    return moves[0] if len(moves) == 1 else _search(view, moves, customary)


def _search(view: SeatView, moves: list[Action], customary: list[Action]) -> Action:
    mind, seen = Imagination(view, seed=0, for_the_game=True), None
    frowned_on = manners.frowned_on(view, moves)
    trifle = CHIP_TRIFLE if view.rules.starting_chips else counting.scaled(TRIFLE, view.rules)
    for deals in LOOKS[view.phase]:
        look = _charged(view, appraise_next(mind, moves, deals), frowned_on)
        seen = seen.followed_by(look) if seen else look
        best = seen.best
        choice = next((m for m in customary if m in moves and not seen.beats(best, m, NOISE)), best)
        moves = [m for m in moves if m == choice or not seen.beats(choice, m, PLAINLY, trifle)]
        if len(moves) == 1:
            break
    return choice


def _customary(view: SeatView) -> list[Action]:
    """The usual moves, first choice first. In doubt one bids, though not over a partner."""
    usual, lowest = normal.choose(view), actions.bid(view.lowest_bid)
    if usual == actions.PASS and lowest in view.legal:
        return [usual] if view.bid and view.allied(view.seat, view.bidder) else [lowest]
    return [usual, lowest] if usual.verb == "bid" else [usual]


def _charged(view: SeatView, appraisal: Appraisal, frowned_on: set[Action]) -> Appraisal:
    """Charge for a move that would be frowned on: a counter, or a tenth of a chip."""
    price = appraisal.unit // 10 if view.rules.starting_chips else view.rules.card_points[0]
    charged = {move: v - price * (move in frowned_on) for move, v in appraisal.values.items()}
    return Appraisal(charged, appraisal.unit)
