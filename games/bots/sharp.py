"""Sharp: appraises its moves on imagined deals, and keeps to custom unless another is better."""

from games.bots import normal
from games.bots.heuristics import etiquette, hand_value, meld_bids
from games.bots.search.evaluation import Appraisal, appraise_next, candidates
from games.bots.search.kernels.structs import CHIP
from games.bots.search.sampling import Imagination
from games.engine import actions
from games.engine.actions import Action
from games.engine.public_state import Phase
from games.engine.seat_view import SeatView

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
# The price of a frown: a counter, or a fraction of a chip.
FROWN = 10
CHIP_FROWN = CHIP // 8


def choose(view: SeatView) -> Action:
    # A partner reads these bids, so they must mean the same from every player.
    if view.phase == Phase.BIDDING and (expected := meld_bids.customary_call(view)):
        return expected
    customary = _customary(view)
    moves = list(dict.fromkeys([*customary, *candidates(view)]))
    moves = [move for move in moves if not etiquette.is_unthinkable(view, move)]
    return moves[0] if len(moves) == 1 else _search(view, moves, customary)


def _search(view: SeatView, moves: list[Action], customary: list[Action]) -> Action:
    mind, seen = Imagination(view, seed=0, for_the_game=True), None
    charges = _charges(view, moves)
    trifle = CHIP_TRIFLE if view.rules.starting_chips else hand_value.scaled(TRIFLE, view.rules)
    for deals in LOOKS[view.phase]:
        look = appraise_next(mind, moves, deals)
        look = Appraisal({m: v - charges[m] for m, v in look.values.items()}, look.unit)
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


def _charges(view: SeatView, moves: list[Action]) -> dict[Action, int]:
    """What each move must gain to make up for its bad manners."""
    rules = view.rules
    frown = CHIP_FROWN if rules.starting_chips else hand_value.scaled(FROWN, rules)
    frowns = etiquette.frowns(view, moves)
    return {move: frown * frowns[move] for move in moves}
