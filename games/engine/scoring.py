"""What a hand scores, and when a game is over. These are pure functions, which need no cards."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.cards import Suit
from games.engine.result import Outcome, Result, Shortfall
from games.engine.rules import Rules

KITTY_PAYS_FROM = 350
_STAKES_WON = {Outcome.SINGLE_BETE: -1, Outcome.DOUBLE_BETE: -2}


class Contract(NamedTuple):
    bidder: int  # a seat
    bid: int
    trump: Suit = ""
    moon: bool = False


class SideTotals(NamedTuple):
    meld: int
    trick_points: int = 0  # with the last trick's bonus and, for the bidder, any buried cards
    took_a_trick: bool = False


def meld_counted(rules: Rules, side: SideTotals) -> int:
    """A side's meld, if it is enough to count at all."""
    return side.meld if side.meld >= rules.least_meld else 0


def meld_saved(rules: Rules, side: SideTotals) -> int:
    """That meld, if the side took enough in tricks to keep it."""
    has_trick = side.took_a_trick or not rules.meld_needs_a_trick
    return meld_counted(rules, side) if has_trick and side.trick_points >= rules.least_tricks else 0


def tricks_saved(rules: Rules, side: SideTotals) -> int:
    """A side's trick points, if they are enough to count at all."""
    return side.trick_points if side.trick_points >= rules.least_tricks else 0


def played_out(rules: Rules, contract: Contract, sides: Sequence[SideTotals]) -> Result:
    """Score a hand whose last trick has been taken."""
    bidders = rules.side(contract.bidder)
    points = [meld_saved(rules, side) + tricks_saved(rules, side) for side in sides]
    made = points[bidders] >= contract.bid
    if rules.is_for_chips:
        outcome = Outcome.MADE if made else Outcome.DOUBLE_BETE
        return for_chips(rules, contract, outcome, points[bidders])
    if contract.moon:
        swept = not any(side.took_a_trick for n, side in enumerate(sides) if n != bidders)
        points[bidders] = points[bidders] + rules.moon_bonus if swept else -rules.moon_penalty
        return Result(Outcome.MOON_MADE if swept else Outcome.MOON_MISSED, tuple(points))
    if made:
        return Result(Outcome.MADE, tuple(points))
    return Result(Outcome.SET, _after_a_set(rules, contract, points))


def without_bidding(sides: Sequence[SideTotals]) -> Result:
    return Result(Outcome.PLAYED, tuple(side.meld + side.trick_points for side in sides))


def _after_a_set(rules: Rules, contract: Contract, points: Sequence[int]) -> tuple[int, ...]:
    """The bidders keep no points. The bid comes off their score, or goes to each other side."""
    gift = contract.bid if rules.sets_score_for_opponents else 0
    bidders = rules.side(contract.bidder)
    return tuple(gift + (-contract.bid if n == bidders else own) for n, own in enumerate(points))


def shortfall(rules: Rules, contract: Contract, sides: Sequence[SideTotals]) -> Shortfall | None:
    """Say why the bidders, their meld now shown, may not play the hand; None if they may."""
    meld = sides[rules.side(contract.bidder)].meld
    if meld < rules.least_meld:
        return Shortfall.TOO_LITTLE_MELD
    is_out_of_reach = rules.bid_must_be_in_reach and meld + rules.trick_total < contract.bid
    return Shortfall.OUT_OF_REACH if is_out_of_reach else None


def unplayed(
    rules: Rules, contract: Contract, sides: Sequence[SideTotals], reason: Shortfall | None = None
) -> Result:
    """Set the bidders before the lead. With no reason given, they threw the hand in."""
    points = [meld_counted(rules, side) for side in sides]
    outcome = Outcome.SET_UNPLAYED if reason else Outcome.THROWN_IN
    return Result(outcome, _after_a_set(rules, contract, points), shortfall=reason)


def void(rules: Rules, outcome: Outcome) -> Result:
    return Result(outcome, (0,) * rules.sides, (0,) * rules.seats if rules.is_for_chips else ())


def for_chips(rules: Rules, contract: Contract, outcome: Outcome, total: int = 0) -> Result:
    """Settle a hand played for chips. `total` is the bidder's count, if it was played out."""
    seats, bid = range(rules.seats), contract.bid
    for_bidder, for_defender = {
        Outcome.MADE: (total, 0),
        Outcome.MADE_ON_MELD: (bid, 0),
        Outcome.DEFENDERS_CONCEDED: (bid, 0),
        Outcome.DOUBLE_BETE: (-bid, bid),
    }.get(outcome, (0, 0))
    won, each_defender, kitty = payment(bid, outcome, rules, contract.trump)
    return Result(
        outcome,
        points=tuple(for_bidder if seat == contract.bidder else for_defender for seat in seats),
        chips=tuple(won if seat == contract.bidder else each_defender for seat in seats),
        kitty=kitty,
    )


def chip_value(bid: int) -> int:
    """One chip below 350, two from 350, and two more for each further 50."""
    return max(1, 2 * ((bid - 300) // 50))


def payment(bid: int, outcome: Outcome, rules: Rules, trump: Suit = "") -> tuple[int, int, int]:
    """Return the change in chips for the bidder, for each defender and for the kitty."""
    stake = chip_value(bid) * _STAKES_WON.get(outcome, 1)
    if rules.spades_pay_double and trump == "S":
        stake *= 2
    from_kitty = stake if stake < 0 or bid >= KITTY_PAYS_FROM else 0
    return stake * (rules.seats - 1) + from_kitty, -stake, -from_kitty


def target_winners(rules: Rules, scores: Sequence[int], bidder: int | None) -> tuple[int, ...]:
    """Return the side that has won a game to a target, if any.

    Bidders who reach it win. Otherwise the highest score that does, and a tie for that plays on.
    """
    if bidder is not None and scores[rules.side(bidder)] >= rules.target:
        return (rules.side(bidder),)
    highest = tuple(side for side, score in enumerate(scores) if score == max(scores))
    return highest if len(highest) == 1 and max(scores) >= rules.target else ()


def match_winners(
    rules: Rules, scores: Sequence[int], chips: Sequence[int], hands: int
) -> tuple[int, ...]:
    """Return who has won a match of so many hands, if it is over: most chips, then most points."""
    if hands < rules.match_hands and all(stack > 0 for stack in chips):
        return ()
    standing = list(zip(chips or scores, scores, strict=True))
    return tuple(side for side, own in enumerate(standing) if own == max(standing))
