"""A pad's sheet: a row for each line, with the running totals."""

from dataclasses import dataclass

from games.engine.cards import SUIT_NAMES, Suit
from games.engine.result import Outcome
from games.engine.standing import Standing
from games.pad.models import Line, Pad
from games.pad.scoring.entries import Ending, Entry, HandEntry, Penalty
from games.pad.scoring.pad_rules import PadRules
from games.pad.scoring.results import Scored

OUTCOMES = {
    Outcome.MADE: "made",
    Outcome.SET: "set",
    Outcome.MADE_ON_MELD: "made on meld",
    Outcome.DEFENDERS_CONCEDED: "the others gave up",
    Outcome.SINGLE_BETE: "gave up",
    Outcome.DOUBLE_BETE: "set, and pays double",
    Outcome.THROWN_IN: "thrown in",
    Outcome.SET_UNPLAYED: "set before the lead",
    Outcome.MOON_MADE: "shot the moon",
    Outcome.MOON_MISSED: "missed the moon",
}


@dataclass(frozen=True)
class Cell:
    meld: int | None
    tricks: int | None
    change: int  # this and the total are chips, where the game is played for them
    total: int
    points: int


@dataclass(frozen=True)
class Row:
    line: int
    hand: int | None  # None for a penalty, and for a line that does not count
    title: str
    trump: Suit
    outcome: str
    cells: list[Cell]  # none if the line does not count
    kitty: int
    written: str  # every figure, in words
    earlier: list[str]  # the same, before each correction
    is_removed: bool

    @property
    def mark(self) -> str:
        if self.is_removed:
            return "removed"
        if not self.cells:
            return "after the game was won"
        return "changed" if self.earlier else ""


def totals_of(rules: PadRules, standing: Standing) -> tuple[int, ...]:
    return standing.chips or tuple(map(rules.shown, standing.scores))


def rows(pad: Pad) -> list[Row]:
    scored = dict(zip((line.number for line in pad.kept), pad.tally.scored, strict=False))
    before, hands, found = Standing.opening(pad.rules), 0, []
    for line in pad.written:
        its = scored.get(line.number)
        is_a_hand = bool(its and its.outcome)
        hands += is_a_hand
        found.append(_row(pad, line, hands if is_a_hand else None, before, its))
        before = its.after if its else before
    return found


def _row(pad: Pad, line: Line, hand: int | None, before: Standing, its: Scored | None) -> Row:
    entry = line.entry
    return Row(
        line=line.number,
        hand=hand,
        title=_title(pad, entry),
        trump=entry.trump if isinstance(entry, HandEntry) else "",
        outcome=OUTCOMES.get(its.outcome, "") if its and its.outcome else "",
        cells=_cells(pad.rules, entry, before, its.after) if its else [],
        kitty=its.after.kitty if its else 0,
        written=in_words(pad, entry),
        earlier=[in_words(pad, each) for each in line.entries[:-1]],
        is_removed=line.is_removed,
    )


def _cells(rules: PadRules, entry: Entry, before: Standing, after: Standing) -> list[Cell]:
    hand = entry if isinstance(entry, HandEntry) else HandEntry()

    def figure(figures: tuple[int, ...], side: int) -> int | None:
        is_known = figures and (side == hand.bidder or not rules.is_for_chips)
        return rules.shown(figures[side]) if is_known else None

    both = zip(totals_of(rules, before), totals_of(rules, after), strict=True)
    return [
        Cell(
            meld=figure(hand.meld, side),
            tricks=figure(hand.tricks, side),
            change=total - was,
            total=total,
            points=rules.shown(after.scores[side]),
        )
        for side, (was, total) in enumerate(both)
    ]


def _title(pad: Pad, entry: Entry) -> str:
    if isinstance(entry, Penalty):
        return f"Penalty for {pad.names[entry.side]}{': ' if entry.note else ''}{entry.note}"
    if entry.bidder is not None:
        return f"{pad.names[entry.bidder]} bid {pad.rules.shown(entry.bid)}"
    return "Everyone passed" if pad.rules.has_bidding else "Played"


def in_words(pad: Pad, entry: Entry) -> str:
    rules, parts = pad.rules, [_title(pad, entry)]
    if isinstance(entry, Penalty):
        cost = f"{entry.points} chips" if rules.is_for_chips else rules.shown(entry.points)
        return f"{parts[0]}; {cost} off"
    if entry.trump:
        parts[0] += f" in {SUIT_NAMES[entry.trump]}"
    for word, figures in (("meld", entry.meld), ("tricks", entry.tricks)):
        if figures:
            own = [figures[entry.contract.bidder]] if rules.is_for_chips else figures
            parts.append(f"{word} {', '.join(str(rules.shown(n)) for n in own)}")
    if entry.moon:
        parts.append("for the moon")
    if not entry.tricks and entry.ending not in (Ending.PLAYED, Ending.PASSED_OUT):
        parts.append(entry.ending.replace("-", " "))
    return "; ".join(parts)
