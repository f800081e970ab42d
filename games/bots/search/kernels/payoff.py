"""The value of a finished rollout to the seat that is searching."""

from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import (
    BIDDERS,
    CERTAIN,
    CHIP,
    CONCEDED,
    DEFENDERS,
    GAME_TO_HAND_RATIO,
    LOST,
    NO_TRUMP,
    NOT_COUNTED,
    RIGHT_DEFENDER,
    SHOOTING,
    SPADES,
    TEAMS,
    THROWING_IN,
    WON,
    Record,
)
from games.bots.search.kernels.win_chance import (
    NOBODY_MADE_IT,
    chance_after,
)

SMOOTHING_STEPS = 25  # in all the trick points, so that with one pack a step is a counter
SMOOTHING = ((-2, 1), (-1, 2), (0, 6), (1, 2), (2, 1))  # steps to the bidders, and how often


@inlined
def _meld_counted(rules: Record, position: Record, team: int) -> int:
    return int(position.meld[team]) if position.meld[team] >= rules.least_meld else 0


@inlined
def total_of(rules: Record, position: Record, team: int) -> int:
    if position.taken[team] < rules.least_tricks:
        return 0
    saved = position.tricks[team] > 0 or rules.meld_needs_a_trick == 0
    return int(position.taken[team] + _meld_counted(rules, position, team) * saved)


@inlined
def _game_value(evidence: Record, chance: int) -> int:
    return int(evidence.game_worth * chance // CERTAIN)


@kernel
def chips_payoff(
    rules: Record, evidence: Record, bidder: int, bid: int, outcome: int, trump: int
) -> int:
    """The seat's chips, plus the value of the match if that is counted."""
    times = 2 if rules.spades_pay_double and trump == SPADES else 1
    payment = rules.chips[bid // rules.bid_step, outcome]
    bidders, others = times * payment[BIDDERS], times * payment[DEFENDERS]
    place = (bidder - evidence.seat) % rules.seats
    ours = bidders if place == 0 else others
    if evidence.ending == NOT_COUNTED:
        return int(CHIP * ours)
    left, right = bidders if place == 1 else others, bidders if place == 2 else others
    chance = chance_after(rules, evidence, ours, left, right, NOBODY_MADE_IT)
    return int(CHIP * ours // GAME_TO_HAND_RATIO + _game_value(evidence, chance))


@kernel
def points_payoff(
    rules: Record, evidence: Record, team: int, points: tuple[int, int, int], is_made: bool
) -> int:
    """Our score less the others' average, plus the value of the game if that is counted.

    `points` is by team, and the teams sit clockwise.
    """
    ours, left, right = points[team], points[(team + 1) % rules.sides], points[(team + 2) % TEAMS]
    margin = ours - (left + right) // 2 if rules.defenders_are_rivals else ours - left
    if evidence.ending == NOT_COUNTED:
        return margin
    who_made_it = -team % rules.sides if is_made else NOBODY_MADE_IT
    chance = chance_after(rules, evidence, ours, left, right, who_made_it)
    return margin + _game_value(evidence, chance)


@inlined
def _set_payoff(rules: Record, evidence: Record, team: int, bid: int, left: int, right: int) -> int:
    """`left` and `right` are what the defenders score for themselves."""
    gift = bid if rules.sets_score_for_opponents else 0
    return points_payoff(rules, evidence, team, (gift - bid, gift + left, gift + right), False)


@kernel
def payoff(rules: Record, evidence: Record, position: Record, bid: int) -> int:
    """Our score less theirs; or chips, with the points breaking ties, so that each still counts."""
    team = position.team[evidence.seat]
    bidders = total_of(rules, position, BIDDERS)
    if rules.is_for_chips:
        outcome = WON if bidders >= bid else LOST
        chips = chips_payoff(rules, evidence, position.bidder, bid, outcome, position.trump)
        return chips + (bidders - bid if team == BIDDERS else bid - bidders)
    left, right = total_of(rules, position, DEFENDERS), total_of(rules, position, RIGHT_DEFENDER)
    if evidence.declared == SHOOTING:
        is_made = position.tricks[BIDDERS] == rules.hand_size
        bidders = bidders + rules.moon_bonus if is_made else -rules.moon_penalty
        return points_payoff(rules, evidence, team, (bidders, left, right), is_made)
    if bidders >= bid:
        return points_payoff(rules, evidence, team, (bidders, left, right), True)
    return _set_payoff(rules, evidence, team, bid, left, right)


@kernel
def smoothed_payoff(rules: Record, evidence: Record, start: Record, end: Record, bid: int) -> int:
    """The mean `payoff` if a few points won since `start` may go to the other of two teams.

    A rollout that just makes the bid might as easily have just missed it. Counting it as some of
    each takes much of the noise out of a comparison between two cards.
    """
    bidders, defenders = end.taken[BIDDERS], end.taken[DEFENDERS]
    most = min(bidders - start.taken[BIDDERS], defenders - start.taken[DEFENDERS])
    total = weights = 0
    for steps, weight in SMOOTHING:
        shift = min(abs(steps) * rules.trick_total // SMOOTHING_STEPS, most)
        shift = shift if steps > 0 else -shift
        end.taken[BIDDERS], end.taken[DEFENDERS] = bidders + shift, defenders - shift
        total, weights = total + weight * payoff(rules, evidence, end, bid), weights + weight
    end.taken[BIDDERS], end.taken[DEFENDERS] = bidders, defenders
    return total // weights


@kernel
def contract_payoff(rules: Record, evidence: Record, end: Record, bid: int, gives_up: bool) -> int:
    """Like `payoff`, but the bidders may give up, or be set unplayed, at this bid."""
    team, meld = end.team[evidence.seat], end.meld[BIDDERS]
    if gives_up and rules.concessions:
        return chips_payoff(rules, evidence, end.bidder, bid, CONCEDED, NO_TRUMP)
    out_of_reach = rules.bid_must_be_in_reach != 0 and meld + rules.trick_total < bid
    barred = end.trump == NO_TRUMP or meld < rules.least_meld or out_of_reach
    if barred or (gives_up and rules.throwing_in) or evidence.declared == THROWING_IN:
        left = _meld_counted(rules, end, DEFENDERS)
        right = _meld_counted(rules, end, RIGHT_DEFENDER)
        return _set_payoff(rules, evidence, team, bid, left, right)
    return payoff(rules, evidence, end, bid)
