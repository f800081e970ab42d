"""The end of a hand, with the sum written out, and the end of a game."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine.standing import Standing
from games.engine.state import Outcome, Result
from games.engine.view import SeatView
from games.table.company import Company


@dataclass(frozen=True)
class Column:
    name: str
    meld: int
    meld_lost: bool
    taken: int
    points: int
    score: int
    paid: int = 0
    chips: int = 0


@dataclass(frozen=True)
class Summary:
    headline: str
    working: str
    notes: list[str]
    columns: list[Column]
    kitty_paid: int
    kitty: int


def summary(view: SeatView, result: Result, company: Company, after: Standing) -> Summary:
    columns = [
        Column(
            name=company.side_name(side),
            meld=view.meld_of(side),
            meld_lost=view.meld_kept_by(side) < view.meld_of(side),
            taken=view.taken_by(side),
            points=result.points[side],
            score=after.scores[side],
            paid=result.chips[side] if result.chips else 0,
            chips=after.chips[side] if result.chips else 0,
        )
        for side in company.sides
    ]
    notes = [
        f"{company.names(view.rules.seats_of(side))} took no trick, so that meld is lost."
        for side, column in zip(company.sides, columns, strict=True)
        if column.meld_lost
    ]
    return Summary(
        headline=headline(view, result, company),
        working=_working(view, result),
        notes=notes,
        columns=columns,
        kitty_paid=result.kitty,
        kitty=after.kitty,
    )


def headline(view: SeatView, result: Result, company: Company) -> str:
    if result.outcome == Outcome.PASSED_OUT:
        return "Everyone passed"
    bidders = company.names(view.rules.seats_of(view.rules.side(view.bidder)))
    return {
        Outcome.MADE: f"{bidders} made it",
        Outcome.SET: f"{bidders} went set",
        Outcome.MADE_ON_MELD: f"{bidders} made it on meld alone",
        Outcome.DEFENDERS_CONCEDED: f"{bidders} won: the defenders conceded",
        Outcome.SINGLE_BETE: f"{bidders} conceded: single bete",
        Outcome.DOUBLE_BETE: f"{bidders} went double bete",
    }[result.outcome]


def _working(view: SeatView, result: Result) -> str:
    if result.outcome == Outcome.PASSED_OUT:
        return "The hand doesn’t count, and the deal moves on."
    side = view.rules.side(view.bidder)
    if not view.tricks:
        return f"{view.meld_of(side)} meld, against a bid of {view.bid}."
    parts = {"meld": view.meld_kept_by(side), "in tricks": view.taken_by(side)}
    if view.buried:
        parts["buried"] = view.rules.count(view.buried)
    addends = " + ".join(f"{points} {what}" for what, points in parts.items())
    return f"{addends} = {sum(parts.values())}, against a bid of {view.bid}."


def victory(company: Company, winners: Sequence[int]) -> str:
    seats = [seat for side in winners for seat in company.rules.seats_of(side)]
    if len(winners) > 1:
        return f"{company.names(seats)} share the win"
    cheer = "!" if company.viewer in seats else ""
    who = company.does(seats[0], "win") if len(seats) == 1 else f"{company.names(seats)} win"
    return who + cheer


def one_hand(result: Result, company: Company) -> str:
    """A single hand has no winner, only a margin."""
    ours, theirs = company.sides[:2]
    lead = result.chips[ours] if result.chips else result.points[ours] - result.points[theirs]
    if not lead:
        return "You finish level"
    chips = " chip" + "s" * (abs(lead) > 1) if result.chips else ""
    return f"You finish {abs(lead)}{chips} {'ahead' if lead > 0 else 'behind'}"
