"""Sharp in two-hand: samples the unseen cards while the stock lasts, and then plays exactly."""

from games.bots.search import two_hand
from games.bots.search.evaluation import Evaluation
from games.bots.two_hand import normal
from games.engine import actions
from games.engine.actions import Action
from games.engine.two_hand.seat_view import TwoHandView

# Deals sampled in each round. After a round, only the moves that may yet be best are kept.
SAMPLES_A_ROUND = (64, 128, 256, 512)
STANDARD_ERRORS_TO_DROP_A_MOVE = 2
MIN_GAIN = 100  # in hundredths of a point: the search stops for a move that can't gain this much


def choose(view: TwoHandView) -> Action:
    usual = normal.choose(view)
    if usual == actions.DIX:
        return usual
    # Normal's move comes first, and so wins a tie.
    moves = list(dict.fromkeys([usual, *(move for move in view.legal if move != actions.DRAW)]))
    if not view.stock_left:
        return two_hand.best_ending(view, moves)
    so_far: Evaluation | None = None
    for seed, deals in enumerate(SAMPLES_A_ROUND):
        if len(moves) == 1:
            break
        this_round = two_hand.evaluate(view, moves, deals=deals, seed=seed)
        so_far = so_far.followed_by(this_round) if so_far else this_round
        best = so_far.best
        moves = [best] + [
            move
            for move in moves
            if move != best
            and not so_far.beats(best, move, STANDARD_ERRORS_TO_DROP_A_MOVE, MIN_GAIN)
        ]
    return moves[0]
