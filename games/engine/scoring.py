"""What a finished hand is worth, and when a game is over."""

from collections.abc import Sequence

from games.engine.cards import Suit
from games.engine.public_state import Outcome, PublicState, Result, Shortfall
from games.engine.rules import Rules

KITTY_PAYS_FROM = 350
_STAKES_WON = {Outcome.SINGLE_BETE: -1, Outcome.DOUBLE_BETE: -2}


def chip_value(bid: int) -> int:
    """One chip below 350, then two more for each 50."""
    return max(1, 2 * ((bid - 300) // 50))


def played_out(state: PublicState, buried_points: int) -> Result:
    """Score a hand whose last trick has been taken."""
    rules, bidders = state.rules, state.rules.side(state.bidder)
    totals = [state.meld_kept_by(side) + state.tricks_kept_by(side) for side in range(rules.sides)]
    totals[bidders] += buried_points
    made = totals[bidders] >= state.bid
    if rules.starting_chips:
        outcome = Outcome.MADE if made else Outcome.DOUBLE_BETE
        return settled(state, outcome, totals[bidders])
    if state.moon:
        swept = len(state.tricks_of(bidders)) == len(state.tricks)
        totals[bidders] = totals[bidders] + rules.moon_bonus if swept else -rules.moon_penalty
        return Result(Outcome.MOON_MADE if swept else Outcome.MOON_MISSED, tuple(totals))
    if not made:
        totals[bidders] = -state.bid
    return Result(Outcome.MADE if made else Outcome.SET, tuple(totals))


def shortfall(state: PublicState) -> Shortfall | None:
    """Say why the bidders, their meld now shown, may not play the hand; None if they may."""
    rules = state.rules
    if state.meld_of(rules.side(state.bidder)) < rules.least_meld:
        return Shortfall.TOO_LITTLE_MELD
    return Shortfall.OUT_OF_REACH if rules.bid_must_be_in_reach and not state.in_reach else None


def unplayed(state: PublicState, reason: Shortfall | None = None) -> Result:
    """Set the bidders before the lead, by their own choice if there is no other reason."""
    rules = state.rules
    points = tuple(
        -state.bid if side == rules.side(state.bidder) else state.meld_counted_by(side)
        for side in range(rules.sides)
    )
    return Result(Outcome.SET_UNPLAYED if reason else Outcome.THROWN_IN, points, shortfall=reason)


def void(rules: Rules, outcome: Outcome) -> Result:
    return Result(outcome, (0,) * rules.sides, (0,) * rules.seats if rules.starting_chips else ())


def settled(state: PublicState, outcome: Outcome, total: int = 0) -> Result:
    """Settle a hand played for chips. `total` is the bidder's count, if it was played out."""
    seats, bid = range(state.rules.seats), state.bid
    for_bidder, for_defender = {
        Outcome.MADE: (total, 0),
        Outcome.MADE_ON_MELD: (bid, 0),
        Outcome.DEFENDERS_CONCEDED: (bid, 0),
        Outcome.DOUBLE_BETE: (-bid, bid),
    }.get(outcome, (0, 0))
    won, each_defender, kitty = payment(bid, outcome, state.rules, state.trump)
    return Result(
        outcome,
        points=tuple(for_bidder if seat == state.bidder else for_defender for seat in seats),
        chips=tuple(won if seat == state.bidder else each_defender for seat in seats),
        kitty=kitty,
    )


def payment(bid: int, outcome: Outcome, rules: Rules, trump: Suit = "") -> tuple[int, int, int]:
    """Return the change in chips for the bidder, for each defender and for the kitty."""
    stake = chip_value(bid) * _STAKES_WON.get(outcome, 1)
    if rules.spades_pay_double and trump == "S":
        stake *= 2
    from_kitty = stake if stake < 0 or bid >= KITTY_PAYS_FROM else 0
    return stake * (rules.seats - 1) + from_kitty, -stake, -from_kitty


def race_winners(rules: Rules, scores: Sequence[int], bidder: int) -> tuple[int, ...]:
    """Return the side that has won a game to a target, if any. Bidders win a dead heat."""
    there = tuple(side for side, score in enumerate(scores) if score >= rules.target)
    return (rules.side(bidder),) if len(there) > 1 else there


def match_winners(
    rules: Rules, scores: Sequence[int], chips: Sequence[int], hands: int
) -> tuple[int, ...]:
    """Return who has won a match of so many hands, if it is over: most chips, then most points."""
    if hands < rules.match_hands and all(stack > 0 for stack in chips):
        return ()
    standing = list(zip(chips or scores, scores, strict=True))
    return tuple(side for side, own in enumerate(standing) if own == max(standing))
