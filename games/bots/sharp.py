"""Sharp: a Monte Carlo search over sampled deals. A default move stands unless one is better."""

from games.bots import normal
from games.bots.heuristics import etiquette, hand_value, meld_bids
from games.bots.search.evaluation import Evaluation, candidates, evaluate_next
from games.bots.search.kernels.structs import CHIP
from games.bots.search.sampling import DealSampler
from games.engine import actions
from games.engine.actions import Action
from games.engine.public_state import Phase
from games.engine.seat_view import SeatView

# Deals sampled in each round. After a round, only the moves that may yet be best are kept.
SAMPLES_A_ROUND = {
    Phase.BIDDING: (96, 160, 512),
    Phase.BURY: (64, 64, 128),
    Phase.TRUMP: (64, 128, 384),
    Phase.GIVE: (64, 64, 128),
    Phase.CONCESSION: (64, 192),
    Phase.PLAY: (64, 64, 128),
}
STANDARD_ERRORS_TO_DROP_A_MOVE = 2
STANDARD_ERRORS_TO_LEAVE_NORMAL = 1
# The search stops for a move that can't gain this much: a point, or a hundredth of a chip.
# Both are in hundredths of the kernels' unit.
MIN_GAIN = 100
CHIP_MIN_GAIN = CHIP
# The penalty for each breach of etiquette: ten points, or an eighth of a chip.
ETIQUETTE_PENALTY = 10
CHIP_ETIQUETTE_PENALTY = CHIP // 8


def choose(view: SeatView) -> Action:
    # A partner reads these bids, so they must mean the same from every player.
    if view.phase == Phase.BIDDING and (expected := meld_bids.customary_call(view)):
        return expected
    customary = _customary(view)
    moves = list(dict.fromkeys([*customary, *candidates(view)]))
    moves = [move for move in moves if not etiquette.is_forbidden(view, move)]
    return moves[0] if len(moves) == 1 else _search(view, moves, customary)


def _search(view: SeatView, moves: list[Action], customary: list[Action]) -> Action:
    deal_sampler, so_far = DealSampler(view, seed=0, for_the_game=True), None
    penalties = _penalties(view, moves)
    min_gain = CHIP_MIN_GAIN if view.rules.is_for_chips else hand_value.scaled(MIN_GAIN, view.rules)
    for deals in SAMPLES_A_ROUND[view.phase]:
        this_round = evaluate_next(deal_sampler, moves, deals)
        this_round = Evaluation(
            {m: v - penalties[m] for m, v in this_round.values.items()}, this_round.unit
        )
        so_far = so_far.followed_by(this_round) if so_far else this_round
        best = so_far.best
        choice = next(
            (
                m
                for m in customary
                if m in moves and not so_far.beats(best, m, STANDARD_ERRORS_TO_LEAVE_NORMAL)
            ),
            best,
        )
        moves = [
            m
            for m in moves
            if m == choice or not so_far.beats(choice, m, STANDARD_ERRORS_TO_DROP_A_MOVE, min_gain)
        ]
        if len(moves) == 1:
            break
    return choice


def _customary(view: SeatView) -> list[Action]:
    """The default moves, in order. A close call is a bid, unless it would top the partner."""
    usual, lowest = normal.choose(view), actions.bid(view.lowest_bid)
    if usual == actions.PASS and lowest in view.legal:
        return [usual] if view.bid and view.allied(view.seat, view.bidder) else [lowest]
    return [usual, lowest] if usual.verb == "bid" else [usual]


def _penalties(view: SeatView, moves: list[Action]) -> dict[Action, int]:
    """What each move must gain to make up for its breaches of etiquette."""
    rules = view.rules
    penalty = (
        CHIP_ETIQUETTE_PENALTY
        if rules.is_for_chips
        else hand_value.scaled(ETIQUETTE_PENALTY, rules)
    )
    breaches = etiquette.breaches(view, moves)
    return {move: penalty * breaches[move] for move in moves}
