"""Sharp: a Monte Carlo search over sampled deals. A default move stands unless one is better."""

from games.bots import normal
from games.bots.heuristics import blunders, etiquette, hand_value, meld_bids
from games.bots.search.evaluation import Evaluation, candidates, evaluate_next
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
# Each of these is in hundredths of a point, and then of a chip.
MIN_GAIN = 100, 1  # the search stops for a move that can't gain this much
ETIQUETTE_PENALTY = 1000, 12  # for each breach


def choose(view: SeatView) -> Action:
    # A partner reads these bids, so they must mean the same from every player.
    if view.phase == Phase.BIDDING and (expected := meld_bids.customary_call(view)):
        return expected
    customary = _customary(view)
    moves = list(dict.fromkeys([*customary, *candidates(view)]))
    moves = [move for move in moves if not blunders.blunder_in(view, move)] or customary[:1]
    return moves[0] if len(moves) == 1 else _search(view, moves, customary)


def _search(view: SeatView, moves: list[Action], customary: list[Action]) -> Action:
    deal_sampler, so_far = DealSampler(view, seed=0, for_the_game=True), None
    penalty = _in_hundredths(ETIQUETTE_PENALTY, deal_sampler) // 100
    penalties = {move: penalty * n for move, n in etiquette.breaches(view, moves).items()}
    min_gain = _in_hundredths(MIN_GAIN, deal_sampler)
    for deals in SAMPLES_A_ROUND[view.phase]:
        this_round = evaluate_next(deal_sampler, moves, deals)
        this_round = Evaluation(
            {m: v - penalties.get(m, 0) for m, v in this_round.values.items()}, this_round.unit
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


def _in_hundredths(amount: tuple[int, int], deal_sampler: DealSampler) -> int:
    """Put so many points, or so many chips, on the scale of the search's values."""
    (points, chips), rules = amount, deal_sampler.view.rules
    return deal_sampler.unit * (chips if rules.is_for_chips else hand_value.scaled(points, rules))
