"""What a finished hand is worth to the seat that is thinking."""

from games.bots.kernels.jit import inlined, kernel
from games.bots.kernels.layout import BIDDERS, CHIP, DEFENDERS, LOST, WON, Record

GAME = 8  # winning the game is worth as much as all the tricks of this many hands


@inlined
def total_of(rules: Record, position: Record, team: int) -> int:
    saved = position.tricks[team] > 0 or rules.meld_needs_a_trick == 0
    return int(position.taken[team] + position.meld[team] * saved)


@inlined
def chips_for(rules: Record, bid: int, outcome: int, team: int) -> int:
    return int(CHIP * rules.chips[bid // rules.bid_step, outcome, team])


@inlined
def _prospects(rules: Record, evidence: Record, ours: int, theirs: int, team: int) -> int:
    """The chance of winning the game less that of losing it, after a hand that scored this."""
    ours, theirs = ours + evidence.our_score, theirs + evidence.their_score
    game: int = GAME * rules.trick_total
    to_go: int = evidence.target - max(ours, theirs)
    if to_go > 0:
        # A lead is the safer, the less of the game there is left.
        doubt: int = (rules.trick_total + to_go) * 3 // 5
        return game * (ours - theirs) // (abs(ours - theirs) + doubt)
    both_there = min(ours, theirs) >= evidence.target
    return game if (team == BIDDERS if both_there else ours > theirs) else -game


@kernel
def payoff(rules: Record, evidence: Record, position: Record, bid: int) -> int:
    """Our score less theirs; or chips, with the points breaking ties, so that each still counts."""
    team = position.team[evidence.seat]
    sign = 1 if team == BIDDERS else -1
    bidders, defenders = total_of(rules, position, BIDDERS), total_of(rules, position, DEFENDERS)
    if rules.starting_chips:
        return chips_for(rules, bid, WON if bidders >= bid else LOST, team) + sign * (bidders - bid)
    if bidders < bid:
        bidders = -bid
    ours, theirs = (bidders, defenders) if team == BIDDERS else (defenders, bidders)
    if evidence.target:
        return ours - theirs + _prospects(rules, evidence, ours, theirs, team)
    return ours - theirs
