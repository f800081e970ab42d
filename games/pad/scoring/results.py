"""Scoring entries, and adding them up."""

from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from games.engine import scoring
from games.engine.result import Outcome, Result, Shortfall
from games.engine.rules import Rules
from games.engine.standing import Standing
from games.pad.scoring.entries import Ending, Entry, HandEntry, Penalty


class Scored(NamedTuple):
    outcome: Outcome | None  # None for a penalty
    after: Standing


class Tally(NamedTuple):
    scored: list[Scored]  # for the entries that count, which stop with the one that won
    standing: Standing
    winners: tuple[int, ...]


def without_play(rules: Rules, hand: HandEntry) -> Result | None:
    """The result of a hand whose tricks were never played; None if they are needed."""
    contract = hand.contract
    match hand.ending:
        case Ending.PASSED_OUT:
            return scoring.void(rules, Outcome.PASSED_OUT)
        case Ending.NO_MARRIAGE:
            return scoring.unplayed(rules, contract, hand.totals, Shortfall.NO_MARRIAGE)
        case Ending.THROWN_IN:
            return scoring.unplayed(rules, contract, hand.totals)
        case Ending.BIDDER_CONCEDED:
            return scoring.for_chips(rules, contract, Outcome.SINGLE_BETE)
        case Ending.DEFENDERS_CONCEDED:
            return scoring.for_chips(rules, contract, Outcome.DEFENDERS_CONCEDED)
    if not rules.has_bidding or not hand.meld:
        return None
    if rules.meld_alone_can_win and hand.meld[contract.bidder] >= hand.bid:
        return scoring.for_chips(rules, contract, Outcome.MADE_ON_MELD)
    reason = scoring.shortfall(rules, contract, hand.totals)
    return scoring.unplayed(rules, contract, hand.totals, reason) if reason else None


def result_of(rules: Rules, hand: HandEntry) -> Result:
    if not rules.has_bidding:
        return scoring.without_bidding(hand.totals)
    return without_play(rules, hand) or scoring.played_out(rules, hand.contract, hand.totals)


def tally(rules: Rules, entries: Iterable[Entry]) -> Tally:
    standing, scored = Standing.opening(rules), []
    for entry in entries:
        if isinstance(entry, Penalty):
            standing = _penalised(standing, entry)
            scored.append(Scored(None, standing))
            continue
        result = result_of(rules, entry)
        standing = standing.after(result)
        scored.append(Scored(result.outcome, standing))
        if winners := standing.winners(rules, entry.bidder, result.outcome):
            return Tally(scored, standing, winners)
    return Tally(scored, standing, ())


def _penalised(standing: Standing, penalty: Penalty) -> Standing:
    def less(counts: tuple[int, ...]) -> tuple[int, ...]:
        return tuple(n - (penalty.points if s == penalty.side else 0) for s, n in enumerate(counts))

    if standing.chips:
        return replace(standing, chips=less(standing.chips), kitty=standing.kitty + penalty.points)
    return replace(standing, scores=less(standing.scores))
