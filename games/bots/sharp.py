"""Sharp: a Monte Carlo search over sampled deals, for the best chance of winning the game."""

from collections import Counter
from typing import NamedTuple

from games.bots import normal
from games.bots.heuristics import blunders, etiquette, hand_value, meld_bids
from games.bots.search.evaluation import Evaluation, candidates, evaluate_next
from games.bots.search.sampling import DealSampler
from games.engine import actions
from games.engine.actions import Action
from games.engine.common_state import Phase
from games.engine.seat_view import SeatView

# Deals sampled in each round. After a round, only the moves that may yet be best are kept.
SAMPLES_A_ROUND = {
    Phase.BIDDING: (96, 160, 512, 512),
    Phase.BURY: (64, 64, 128, 256),
    Phase.TRUMP: (128, 256, 512, 512),
    Phase.GIVE: (64, 64, 128, 256),
    Phase.CONCESSION: (64, 192),
    Phase.PLAY: (64, 64, 128, 256),
}
SAMPLES_FOR_A_LEAD = (96, 96, 192, 256)  # leads differ most, so they are looked at longest
STANDARD_ERRORS_TO_DROP_A_MOVE = 2
STANDARD_ERRORS_TO_STAKE_CHIPS = 3  # a few deals can easily hide the risk of a double bete


class Amount(NamedTuple):
    points: int  # of a 250-point hand
    hundredths_of_a_chip: int


MIN_GAIN = Amount(3, 3)  # the search stops for a move that can't gain this much
RARE_GAIN = Amount(200, 200)  # what a move may yet gain on a kind of deal not sampled so far
TO_LEAVE_NORMAL = Amount(1, 1)
FOR_A_BREACH = Amount(10, 12)  # of etiquette
# Close calls are bids, since a table where no one bids is dull.
TO_PASS_BEFORE_ANY_BID = Amount(19, 15)
TO_PASS_THEIR_BID = Amount(5, 4)


def choose(view: SeatView) -> Action:
    # A partner reads these bids, so they must mean the same from every player.
    if view.phase == Phase.BIDDING and (expected := meld_bids.customary_call(view)):
        return expected
    usual = normal.choose(view)
    others = (move for move in candidates(view) if not blunders.blunder_in(view, move))
    moves = list(dict.fromkeys([usual, *others]))
    return usual if len(moves) == 1 else _search(view, moves)


def _search(view: SeatView, moves: list[Action]) -> Action:
    """Normal's move comes first, and so wins a tie."""
    sampler, so_far = DealSampler(view, seed=0, for_the_game=True), None
    breaches = etiquette.breaches(view, moves)
    penalties, min_gain = _penalties(sampler, moves, breaches), _in_hundredths(MIN_GAIN, sampler)
    rare_gain = _in_hundredths(RARE_GAIN, sampler)
    stakes_chips = view.rules.is_for_chips and view.phase != Phase.PLAY
    errors = STANDARD_ERRORS_TO_STAKE_CHIPS if stakes_chips else STANDARD_ERRORS_TO_DROP_A_MOVE
    is_lead = view.phase == Phase.PLAY and not view.trick
    for deals in SAMPLES_FOR_A_LEAD if is_lead else SAMPLES_A_ROUND[view.phase]:
        values = evaluate_next(sampler, moves, deals, smoothed=True).values
        this_round = Evaluation({m: values[m] - penalties[m] for m in moves}, sampler.unit)
        so_far = so_far.followed_by(this_round) if so_far else this_round
        best = so_far.best
        if breaches[best]:
            continue  # a move that would annoy a partner must prove itself on every round
        moves = [
            move
            for move in moves
            if move == best or not so_far.beats(best, move, errors, min_gain, rare_gain)
        ]
        if len(moves) == 1:
            break
    return best


def _penalties(
    sampler: DealSampler, moves: list[Action], breaches: Counter[Action]
) -> dict[Action, int]:
    """What each move must gain to be chosen."""
    view = sampler.view
    penalties = {move: breaches[move] * _in_hundredths(FOR_A_BREACH, sampler) for move in moves}
    for move in moves[1:]:
        penalties[move] += _in_hundredths(TO_LEAVE_NORMAL, sampler)
    if actions.PASS in moves and not (view.bid and view.allied(view.seat, view.bidder)):
        to_pass = TO_PASS_THEIR_BID if view.bid else TO_PASS_BEFORE_ANY_BID
        penalties[actions.PASS] += _in_hundredths(to_pass, sampler)
    return {move: hundredths // 100 for move, hundredths in penalties.items()}


def _in_hundredths(amount: Amount, sampler: DealSampler) -> int:
    """Put an amount on the scale of the search's values."""
    rules = sampler.view.rules
    if rules.is_for_chips:
        return sampler.unit * amount.hundredths_of_a_chip
    return sampler.unit * hand_value.scaled(100 * amount.points, rules)
