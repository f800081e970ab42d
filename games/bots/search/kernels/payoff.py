"""The value of a finished rollout to the seat that is searching."""

from games.bots.search.kernels.jit import inlined, kernel
from games.bots.search.kernels.structs import (
    BIDDERS,
    CHIP,
    CONCEDED,
    DEFENDERS,
    LOST,
    NO_TRUMP,
    SHOOTING,
    SPADES,
    THROWING_IN,
    WON,
    Record,
)

GAME = 8  # winning the game is worth as much as all the tricks of this many hands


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
def _chips(rules: Record, bid: int, outcome: int, team: int) -> int:
    return int(CHIP * rules.chips[bid // rules.bid_step, outcome, team])


@inlined
def _game_value(rules: Record, evidence: Record, ours: int, theirs: int, team: int) -> int:
    """The chance of winning the game less that of losing it after this hand, scaled to points."""
    made = (ours if team == BIDDERS else theirs) > 0
    ours, theirs = ours + evidence.our_score, theirs + evidence.their_score
    if rules.bidder_out:
        ours = ours if made and team == BIDDERS else min(ours, evidence.target - 1)
        theirs = theirs if made and team != BIDDERS else min(theirs, evidence.target - 1)
    game: int = GAME * rules.trick_total
    to_go: int = evidence.target - max(ours, theirs)
    if to_go > 0:
        # A guessed curve, in which a lead counts for more as the target gets nearer.
        doubt: int = (rules.trick_total + to_go) * 3 // 5
        return game * (ours - theirs) // (abs(ours - theirs) + doubt)
    both_there = min(ours, theirs) >= evidence.target
    return game if (team == BIDDERS if both_there else ours > theirs) else -game


@kernel
def margin(rules: Record, evidence: Record, team: int, bidders: int, defenders: int) -> int:
    """Our score less theirs, plus the value of the game near its end."""
    ours, theirs = (bidders, defenders) if team == BIDDERS else (defenders, bidders)
    if evidence.target:
        return ours - theirs + _game_value(rules, evidence, ours, theirs, team)
    return ours - theirs


@kernel
def payoff(rules: Record, evidence: Record, position: Record, bid: int) -> int:
    """Our score less theirs; or chips, with the points breaking ties, so that each still counts."""
    team = position.team[evidence.seat]
    bidders, defenders = total_of(rules, position, BIDDERS), total_of(rules, position, DEFENDERS)
    if rules.is_for_chips:
        chips = _chips(rules, bid, WON if bidders >= bid else LOST, team)
        if rules.spades_pay_double and position.trump == SPADES:
            chips *= 2
        return chips + (bidders - bid if team == BIDDERS else bid - bidders)
    if evidence.declared == SHOOTING:
        bidders = -rules.moon_penalty if position.tricks[DEFENDERS] else bidders + rules.moon_bonus
    elif bidders < bid:
        bidders = -bid
    return margin(rules, evidence, team, bidders, defenders)


@kernel
def contract_payoff(rules: Record, evidence: Record, end: Record, bid: int, gives_up: bool) -> int:
    """Like `payoff`, but the bidders may give up, or be set unplayed, at this bid."""
    team, meld = end.team[evidence.seat], end.meld[BIDDERS]
    if gives_up and rules.concessions:
        return _chips(rules, bid, CONCEDED, team)
    out_of_reach = rules.bid_must_be_in_reach != 0 and meld + rules.trick_total < bid
    barred = end.trump == NO_TRUMP or meld < rules.least_meld or out_of_reach
    if barred or (gives_up and rules.throwing_in) or evidence.declared == THROWING_IN:
        return margin(rules, evidence, team, -bid, _meld_counted(rules, end, DEFENDERS))
    return payoff(rules, evidence, end, bid)
