"""The score sheet: a line for each finished hand."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.cards import Suit
from games.engine.result import Outcome, Result
from games.models import Hand
from games.presenters.hand.heading import counted_number
from games.presenters.players import Players


@dataclass(frozen=True)
class Entry:
    points: int
    score: int
    paid: int | None
    chips: int | None


@dataclass(frozen=True)
class Line:
    number: int | None
    url: str
    contract: str
    trump: Suit
    outcome: str
    entries: list[Entry]


def lines(finished: Iterable[Hand], players: Players) -> list[Line]:
    return [_line(hand, players) for hand in finished]


def _line(hand: Hand, players: Players) -> Line:
    after = hand.standing.after(Result(Outcome(hand.outcome), hand.points, hand.chips))
    shown = players.rules.shown
    entries = [
        Entry(
            points=shown(hand.points[side]),
            score=shown(after.scores[side]),
            paid=hand.chips[side] if hand.chips else None,
            chips=after.chips[side] if hand.chips else None,
        )
        for side in players.sides
    ]
    contract = "" if hand.bidder is None else f"{players.name(hand.bidder)} {shown(hand.bid)}"
    outcome = hand.get_outcome_display()
    if not players.rules.has_bidding:
        contract, outcome = f"{players.name(hand.dealer)} dealt", ""
    return Line(
        counted_number(hand), hand.get_absolute_url(), contract, hand.trump, outcome, entries
    )
