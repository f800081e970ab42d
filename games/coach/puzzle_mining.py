"""Finding puzzles in Normal's self-play."""

import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from games.bots import levels, normal
from games.bots.names import RIVALS, around_a_person
from games.bots.search.evaluation import Evaluation, candidates, evaluate
from games.bots.tools import arena
from games.coach import hints, review
from games.coach.bid_advice import Grounds
from games.coach.decision_kinds import Kind, kind_of
from games.coach.explain_call import EVEN
from games.coach.explain_card import BY_SIMULATION
from games.coach.explain_move import why
from games.coach.puzzles import Puzzle
from games.engine.actions import PASS, Action, bid, parse_action
from games.engine.cards import RANK_NAMES, SUIT_NAMES, in_order
from games.engine.common_state import Phase
from games.engine.hand_state import HandState
from games.engine.playable_hand import states
from games.engine.record import to_record
from games.engine.rules import Rules
from games.engine.seat_view import SeatView

WANTED: dict[str, dict[Kind, int]] = {
    "partnership": {Kind.LEAD: 40, Kind.FOLLOWING: 35, Kind.ENDING: 25, Kind.BID: 20},
    "passing": {Kind.LEAD: 20, Kind.FOLLOWING: 20, Kind.ENDING: 15, Kind.BID: 16, Kind.PASSING: 25},
    "double-deck": {Kind.LEAD: 25, Kind.FOLLOWING: 25, Kind.ENDING: 15, Kind.BID: 16},
    "cutthroat": {Kind.BURYING: 25},  # the other three have no widow
}
GLANCE, SAMPLE = 64, 1024  # deals: for the first look, and in each of the two samples
SEEDS = (7001, 7002)  # clear of Sharp's and the review's
# As shares of all the trick points. A choice that costs something between the two spoils a puzzle.
WIDE, AS_GOOD = 0.09, 0.025
STANDARD_ERRORS = 3
MOST_CHOICES = 4  # of burials or passes
_PARTICULARS = re.compile(
    "|".join([*RANK_NAMES.values(), *SUIT_NAMES.values(), *RIVALS]), re.IGNORECASE
)


def mine(
    rules: Rules, wanted: Mapping[Kind, int], known: Sequence[Puzzle], *, deals: int, seed: int
) -> Iterator[Puzzle]:
    """Yield at most one puzzle from each deal, until with those known there are enough."""
    left = Counter(wanted) - Counter(each.kind for each in known)
    ideas = Counter((each.kind, _idea(each)[0]) for each in known)
    rng, used = random.Random(seed), {each.hand.deal for each in known}
    for finished in arena.self_play(rules, "normal", deals=deals, seed=seed):
        if not left.total():
            return
        if finished.deal in used:
            continue
        *positions, _ = states(finished.as_dealt(), finished.actions)
        for hand in rng.sample(positions, len(positions)):
            kind = kind_of(rules, list(map(str, hand.actions)), str(hand.legal[0]))
            if not left[kind] or not (puzzle := puzzle_at(hand)):
                continue
            idea, most = _idea(puzzle)
            if ideas[kind, idea] < most * wanted[kind]:
                ideas[kind, idea] += 1
                left[kind] -= 1
                yield puzzle
                break


def still_holds(puzzle: Puzzle) -> bool:
    """Whether the coach, as it is now, would fault every wrong choice and no right one."""
    view, least = puzzle.hand.view(puzzle.hand.turn), review.least_cost_flagged(puzzle.hand.rules)
    assert isinstance(view, SeatView)
    moves = {choice: parse_action(choice) for choice in (*puzzle.answers, *puzzle.costs)}
    sample = evaluate(view, moves.values(), deals=SAMPLE, seed=SEEDS[0])
    return all(
        (sample.mean(sample.best) - sample.mean(move) < least) == (choice in puzzle.answers)
        for choice, move in moves.items()
    )


def _idea(puzzle: Puzzle) -> tuple[str, float]:
    """What a puzzle teaches, and the largest share of its kind that may teach the same."""
    if puzzle.kind == Kind.BID:
        return puzzle.answers[0].split()[0], 0.6
    return _gist(puzzle.reason), 0.35 if puzzle.kind.is_play else 1


def _gist(sentence: str) -> str:
    return _PARTICULARS.sub("", sentence)


def puzzle_at(hand: HandState) -> Puzzle | None:
    view = hand.view(hand.turn)
    if levels.is_forced(view.legal):
        return None
    obvious = {level: _tidy(levels.choose(view, level)) for level in ("normal", "easy")}
    moves = _moves(view, list(obvious.values()))
    if not moves or not set(obvious.values()) <= set(moves):
        return None
    wide, as_good = (share * view.rules.trick_total for share in (WIDE, AS_GOOD))
    glance = evaluate(view, moves, deals=GLANCE, seed=0)
    if all(glance.mean(glance.best) - glance.mean(move) < wide for move in obvious.values()):
        return None

    samples = [evaluate(view, moves, deals=SAMPLE, seed=seed) for seed in SEEDS]
    both = samples[0].followed_by(samples[1])
    costs = {move: both.mean(both.best) - both.mean(move) for move in moves}
    right = sorted((move for move in moves if costs[move] <= as_good), key=costs.__getitem__)
    wrong = [move for move in moves if all(_loses(each, right, move, wide) for each in samples)]
    missed_by = [level for level, move in obvious.items() if move in wrong]
    if not missed_by:
        return None
    tempting = obvious[missed_by[0]]
    if view.phase in (Phase.BURY, Phase.GIVE):
        others = sorted(wrong, key=lambda move: (move != tempting, costs[move]))
        offered = [right[0], *others[: MOST_CHOICES - 1]]
    elif len(right) + len(wrong) == len(moves) and len(right) <= len(wrong):
        offered = moves
    else:
        return None
    if not (reason := _reason(view, right, tempting, [m for m in offered if m in wrong])):
        return None
    return Puzzle(
        record=to_record(hand),
        answers=list(map(str, right)),
        costs={str(move): round(costs[move], 1) for move in sorted(offered, key=costs.__getitem__)},
        reason=reason,
        bid_made=_bid_made(view, both, offered),
        missed_by=missed_by[0],
    )


def _tidy(move: Action) -> Action:
    return move._replace(cards=in_order(move.cards))


def _moves(view: SeatView, obvious: list[Action]) -> list[Action]:
    """The moves to compare; none where the choice is more than a puzzle can offer."""
    if view.phase == Phase.BIDDING:
        # A puzzle offers no jump, so a hand on which Normal would jump is left out.
        pair = [bid(view.lowest_bid), PASS]
        return pair if normal.choose(view) in pair else []
    if view.phase in (Phase.BURY, Phase.GIVE):
        return list(dict.fromkeys(map(_tidy, [*candidates(view), *obvious])))
    return view.legal if view.has_only_cards_to_play else []


def _loses(sample: Evaluation, right: Sequence[Action], move: Action, margin: float) -> bool:
    is_wide = all(sample.mean(each) - sample.mean(move) >= margin for each in right)
    return is_wide and sample.beats(right[0], move, STANDARD_ERRORS)


def _reason(view: SeatView, right: list[Action], tempting: Action, wrong: list[Action]) -> str:
    """The coach's sentence, if it tells right from wrong and both Hint and the review agree."""
    names = around_a_person(view.rules.seats, view.seat)
    reason = why(view, right[0], names)
    # Sentences about cards played are compared without the cards' names; others, word for word.
    plain = _gist if view.phase == Phase.PLAY else str
    if reason == BY_SIMULATION or any(plain(why(view, m, names)) == plain(reason) for m in wrong):
        return ""
    hint = hints.hint(view, names)
    if _tidy(hint.move) not in right:
        return ""
    if hint.advice:
        # A bid that will probably fail, or a pass that gives up a likely one, is too fine a point.
        is_likely = bool(hint.forecasts) and hint.forecasts[0].chance >= EVEN
        if hint.advice.grounds != Grounds.POINTS or is_likely == (hint.move == PASS):
            return ""
        reason = hint.reason
    faulted = [review.judge(0, view, move).flagged for move in (tempting, *right)]
    return reason if faulted[0] and not any(faulted[1:]) else ""


def _bid_made(view: SeatView, sample: Evaluation, moves: list[Action]) -> dict[str, int]:
    """For each move, the deals in a hundred on which the bid is made.

    A rollout gives only the margin. Bidders who are set end the hand at least the bid behind, so
    that tells, unless the others could score enough to put them that far behind anyway.
    """
    rules, bidders = view.rules, view.rules.side(view.bidder)
    if view.phase != Phase.PLAY or view.meld_of(1 - bidders) + rules.trick_total >= 2 * view.bid:
        return {}
    sign = 1 if rules.side(view.seat) == bidders else -1
    made = {move: sign * sample.values[move] > -view.bid * sample.unit for move in moves}
    return {str(move): round(100 * float(each.mean())) for move, each in made.items()}
