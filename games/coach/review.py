"""Judging a seat's decisions, each on what the seat knew when it was made."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import fmean
from typing import TYPE_CHECKING

from games.bots import levels, normal
from games.bots.heuristics import blunders, etiquette, meld_bids
from games.coach import hints
from games.engine.actions import CONCEDE, DRAW, Action
from games.engine.cards import in_order
from games.engine.common_state import Phase
from games.engine.playable_hand import PlayableHand, View, states
from games.engine.rules import Rules
from games.engine.seat_view import SeatView
from games.engine.two_hand.seat_view import TwoHandView

if TYPE_CHECKING:
    from games.bots.search.evaluation import Evaluation

DEALS = 384  # in each round
MOST_ROUNDS = 12
STANDARD_ERRORS = 3  # by which a move must be worse to be flagged
# The least cost that is flagged: a share of all the trick points, or of one chip.
OF_ALL_TRICKS, OF_A_CHIP = 0.06, 0.2


@dataclass(frozen=True)
class Verdict:
    index: int
    played: str
    best: str
    cost: float  # in expected points of margin, or in chips
    flagged: bool
    gain: float  # over the next best move, where that is sure enough to praise; otherwise 0
    costs: dict[str, float]  # of each move evaluated, roughly; 0 where it is within noise


def decisions(hand: PlayableHand, seat: int) -> Iterator[tuple[int, View, Action]]:
    """Yield each unforced move of a seat, with its place in the record and the view before it."""
    moves = zip(states(hand.as_dealt(), hand.actions), hand.actions, strict=False)
    for index, (state, action) in enumerate(moves):
        if state.turn == seat and not levels.is_forced(state.legal):
            yield index, state.view(seat), action


def least_cost_flagged(rules: Rules) -> float:
    return OF_A_CHIP if rules.is_for_chips else OF_ALL_TRICKS * rules.trick_total


def judge(index: int, view: View, played: Action, seed: int = 0) -> Verdict:
    """The coach has one opinion: a move that it would hint is never a mistake."""
    verdict = judge_independently(index, view, played, seed)
    if verdict.flagged and str(hints.advised(view)[0]) == verdict.played:
        costs = verdict.costs | {verdict.played: 0.0}
        return replace(verdict, best=verdict.played, cost=0.0, flagged=False, costs=costs)
    return verdict


def judge_independently(index: int, view: View, played: Action, seed: int = 0) -> Verdict:
    played = played if played.verb == "meld" else played._replace(cards=in_order(played.cards))
    moves = list(dict.fromkeys([played, *_candidates(view)]))
    first_seed = 100 * (seed + 1)  # clear of Sharp's own, so that it is not its own judge
    survey = _evaluate(view, moves, DEALS, first_seed)
    best = max(_advisable(view, moves), key=survey.mean)
    costs = {
        move: survey.mean(best) - survey.mean(move)
        if survey.beats(best, move, STANDARD_ERRORS)
        else 0.0
        for move in moves
    }
    cost, flagged, gain = 0.0, False, 0.0
    if best != played:
        cost, flagged = _confirm(view, played, best, first_seed + 1)
        best, costs[played] = best if cost else played, cost
    elif len(moves) > 1:
        lead = min(costs[move] for move in moves[1:])
        gain = lead if lead >= least_cost_flagged(view.rules) else 0.0
    rounded = {str(move): round(each, 2) for move, each in costs.items()}
    return Verdict(index, str(played), str(best), round(cost, 2), flagged, round(gain, 2), rounded)


def _candidates(view: View) -> list[Action]:
    # The search is imported where it is used, so that importing this module needs no numba.
    from games.bots.search.evaluation import candidates

    if isinstance(view, TwoHandView):
        return view.legal
    suits = [move for move in view.legal if move.verb == "trump"]  # a learner may try any
    return [normal.choose(view), *candidates(view), *suits]


def _evaluate(
    view: View, moves: list[Action], deals: int, seed: int, for_the_game: bool = False
) -> "Evaluation":
    from games.bots.search import evaluation, two_hand

    if isinstance(view, TwoHandView):  # with no bid to make, more points are always better
        return two_hand.evaluate(view, moves, deals=deals, seed=seed)
    may_concede = [move for move in moves if _may_concede_after(view, move)]
    tried = list(dict.fromkeys([*moves, CONCEDE])) if may_concede else moves
    found = evaluation.evaluate(view, tried, deals=deals, seed=seed, for_the_game=for_the_game)
    # A move that leaves conceding open is worth at least as much as conceding. Otherwise one
    # failure to concede would be charged at the burial, at trump and at the lead.
    raised = {move: found.values[max(move, CONCEDE, key=found.mean)] for move in may_concede}
    return replace(found, values=found.values | raised)


def _may_concede_after(view: SeatView, move: Action) -> bool:
    """Whether the bidder can still concede after this move, for the same chips as now."""
    raises_stakes = view.rules.spades_pay_double and move.suit == "S"
    return CONCEDE in view.legal and move.verb in ("bury", "trump") and not raises_stakes


def _advisable(view: View, moves: list[Action]) -> list[Action]:
    """The move played, which comes first, and those others that breach no etiquette."""
    if isinstance(view, TwoHandView):
        return [moves[0], *(move for move in moves[1:] if move != DRAW)]
    if view.phase == Phase.BIDDING and moves[0] == meld_bids.customary_call(view):
        return moves[:1]
    breaches = etiquette.breaches(view, moves)
    others = (move for move in moves[1:] if not blunders.blunder_in(view, move))
    return [moves[0], *(move for move in others if not breaches[move])]


def _confirm(view: View, played: Action, best: Action, seed: int) -> tuple[float, bool]:
    """Return the cost and whether it is a mistake.

    The deals are fresh, since the best of many moves is partly just the luckiest.
    """
    least = least_cost_flagged(view.rules)
    cost, noise = _cost(view, played, best, seed, threshold=least)
    flagged = cost >= least and cost > STANDARD_ERRORS * noise
    if flagged:
        # Giving up points is no mistake if it makes winning the game likelier.
        game_cost, _ = _cost(view, played, best, seed + MOST_ROUNDS, threshold=0, for_the_game=True)
        flagged = game_cost > 0
    return max(cost, 0.0), flagged


def _cost(
    view: View,
    played: Action,
    best: Action,
    seed: int,
    threshold: float,
    for_the_game: bool = False,
) -> tuple[float, float]:
    """Return a cost and its standard error. Sampling stops once it is clear of the threshold."""
    gaps, variances = [], []
    for look in range(MOST_ROUNDS):
        evaluation = _evaluate(view, [played, best], DEALS, seed + look, for_the_game)
        gaps.append(evaluation.mean(best) - evaluation.mean(played))
        variances.append(evaluation.standard_error(best, played) ** 2)
        cost, noise = fmean(gaps), (fmean(variances) / len(gaps)) ** 0.5
        if abs(cost - threshold) >= STANDARD_ERRORS * noise:
            break
    return cost, noise
