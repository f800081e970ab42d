"""The end of a hand, with the sum written out, and the end of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.template.defaultfilters import pluralize

from games.engine.result import Outcome, Result, Shortfall
from games.engine.seat_view import SeatView
from games.engine.standing import Standing
from games.presenters.players import Players


@dataclass(frozen=True)
class Column:
    name: str
    meld: int
    taken: int
    points: int
    score: int
    meld_lost: bool = False
    taken_lost: bool = False
    buried: int = 0
    paid: int = 0
    chips: int = 0


@dataclass(frozen=True)
class Summary:
    headline: str
    working: str
    notes: list[str]
    columns: list[Column]
    kitty_paid: int = 0
    kitty: int = 0


def summary(view: SeatView, result: Result, players: Players, after: Standing) -> Summary:
    shown, bidders = view.rules.shown, view.rules.side(view.bidder)
    columns = [
        Column(
            name=players.side_name(side),
            meld=shown(view.meld_of(side)),
            meld_lost=view.meld_kept_by(side) < view.meld_of(side),
            taken=shown(view.taken_by(side)),
            taken_lost=view.tricks_kept_by(side) < view.taken_by(side),
            buried=shown(view.rules.count(view.buried)) if side == bidders else 0,
            points=shown(result.points[side]),
            score=shown(after.scores[side]),
            paid=result.chips[side] if result.chips else 0,
            chips=after.chips[side] if result.chips else 0,
        )
        for side in players.sides
    ]
    notes = [note for side in players.sides if (note := _loss(view, players, side))]
    if view.rules.sets_score_for_opponents and result.outcome.is_a_set:
        whom = "the other side" if view.rules.has_partners else "each of the others"
        notes.append(f"The bid of {shown(view.bid)} goes to {whom}.")
    if note := _why_it_ended_so(view, result, players, after):
        notes.append(note)
    return Summary(
        headline=headline(view, result, players),
        working=_working(view, result),
        notes=notes,
        columns=columns,
        kitty_paid=result.kitty,
        kitty=after.kitty,
    )


def _loss(view: SeatView, players: Players, side: int) -> str:
    """Say why a side's meld or tricks don't count, where the headline doesn't."""
    rules, who = view.rules, players.names(view.rules.seats_of(side))
    if view.tricks and view.taken_by(side) < rules.least_tricks:
        return f"{who} took under {rules.least_tricks} in tricks, so nothing counts."
    if 0 < view.meld_of(side) < rules.least_meld and not view.allied(side, view.bidder):
        return f"{who} had under {rules.least_meld} meld, so it doesn’t count."
    if view.tricks and rules.meld_needs_a_trick and view.meld_of(side) and not view.tricks_of(side):
        return f"{who} took no trick, so that meld is lost."
    return ""


def _why_it_ended_so(view: SeatView, result: Result, players: Players, after: Standing) -> str:
    """Say why the game did or didn't end here, where the scores alone would suggest otherwise."""
    rules, winners = view.rules, after.winners(view.rules, view.bidder, result.outcome)
    target = rules.shown(rules.target)
    if rules.target:
        there = [side for side in players.sides if after.scores[side] >= rules.target]
        if not (overlooked := [side for side in there if side not in winners]):
            return ""
        if not rules.bidder_out:
            if not winners:
                return "The highest scores are level, so the game goes on."
            if rules.side(view.bidder) not in winners:
                return f"The bidder is short of {target}, so only the highest score can win."
            if rules.has_partners:
                return f"Both sides reached {target}, so the game goes to the bidders."
            return f"More than one player reached {target}, so the game goes to the bidder."
        seats = [seat for side in overlooked for seat in rules.seats_of(side)]
        has = "have" if len(seats) > 1 or seats == [players.viewer] else "has"
        who = f"{players.names(seats)} {has} reached {target}"
        return f"{who}, but under bidder out a side wins only by making a bid."
    if not winners or not after.chips:
        return ""
    if after.hands < rules.match_hands:
        broke = players.names(seat for seat in players.seats if after.chips[seat] <= 0)
        return f"{broke} ran out of chips, which ends the match early."
    is_tied = after.chips.count(max(after.chips)) > len(winners)
    return "The chips are level, so the points decide." if is_tied else ""


def headline(view: SeatView, result: Result, players: Players) -> str:
    if result.outcome == Outcome.PASSED_OUT:
        return "Everyone passed"
    if result.outcome == Outcome.REDEALT:
        return f"{players.name(view.turn)} had five nines"
    bidders = players.names(view.rules.seats_of(view.rules.side(view.bidder)))
    return {
        Outcome.MADE: f"{bidders} made it",
        Outcome.SET: f"{bidders} went set",
        Outcome.MADE_ON_MELD: f"{bidders} made it on meld alone",
        Outcome.DEFENDERS_CONCEDED: f"{bidders} won: the defenders conceded",
        Outcome.SINGLE_BETE: f"{bidders} conceded: single bete",
        Outcome.DOUBLE_BETE: f"{bidders} went double bete",
        Outcome.THROWN_IN: f"{bidders} threw it in",
        Outcome.SET_UNPLAYED: f"{bidders} went set without playing",
        Outcome.MOON_MADE: f"{bidders} shot the moon",
        Outcome.MOON_MISSED: f"{bidders} missed the moon",
    }[result.outcome]


def _working(view: SeatView, result: Result) -> str:
    rules, shown = view.rules, view.rules.shown
    side, bid = rules.side(view.bidder), shown(view.bid)
    meld = shown(view.meld_of(side))
    match result.shortfall or result.outcome:
        case Outcome.PASSED_OUT:
            return "The hand doesn’t count, and the deal moves on."
        case Outcome.REDEALT:
            return "The hand doesn’t count, and the same dealer deals again."
        case Outcome.MOON_MISSED:
            return f"That costs {shown(rules.moon_penalty)}, and the meld."
        case Shortfall.NO_MARRIAGE:
            return f"The bid was {bid}, but there was no marriage to name trump with."
        case Shortfall.TOO_LITTLE_MELD:
            return f"{meld} meld, where the bidders must have {rules.least_meld}."
        case Shortfall.OUT_OF_REACH:
            return f"{meld} meld and every trick would still not reach the bid of {bid}."
    if not view.tricks:
        return f"{meld} meld, against a bid of {bid}."
    if view.taken_by(side) < rules.least_tricks:
        return f"{meld} meld and {view.taken_by(side)} in tricks, on a bid of {bid}."
    parts = {"meld": view.meld_kept_by(side), "in tricks": view.taken_by(side)}
    if view.buried:
        parts["buried"] = rules.count(view.buried)
    if view.moon:
        parts["for the moon"] = rules.moon_bonus
    addends = " + ".join(f"{shown(points)} {what}" for what, points in parts.items())
    return f"{addends} = {shown(sum(parts.values()))}, against a bid of {bid}."


def victory(players: Players, winners: Sequence[int]) -> str:
    seats = [seat for side in winners for seat in players.rules.seats_of(side)]
    if len(winners) > 1:
        return f"{players.names(seats)} share the win"
    cheer = "!" if players.viewer in seats else ""
    who = players.does(seats[0], "win") if len(seats) == 1 else f"{players.names(seats)} win"
    return who + cheer


def one_hand_margin(result: Result, players: Players) -> str:
    """A single hand has no winner, only a margin."""
    ours = players.sides[0]
    lead = players.rules.shown_stake(result.one_hand_score(ours))
    if not lead:
        return "You finish level"
    chips = f" chip{pluralize(abs(lead))}" if result.chips else ""
    return f"You finish {abs(lead)}{chips} {'ahead' if lead > 0 else 'behind'}"
