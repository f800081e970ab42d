"""Puzzles: one decision from a real position. docs/lessons.md says how they are found."""

import hashlib
import json
from dataclasses import dataclass, field
from functools import cache, cached_property
from pathlib import Path
from typing import Any

from games.coach.decision_kinds import Kind, kind_of
from games.engine.playable_hand import PlayableHand
from games.engine.record import Record, from_record

FILE = Path(__file__).with_name("puzzles.jsonl")
_OWN_KEYS = ("answers", "costs", "bid_made", "reason", "missed_by")


@dataclass(frozen=True, kw_only=True)
class Puzzle:
    record: Record  # stopped at the decision
    answers: list[str]  # the best first
    costs: dict[str, float]  # of each choice on offer, against the best
    reason: str
    # For each choice, the deals in a hundred on which the bid is then made, where that is known.
    bid_made: dict[str, int] = field(default_factory=dict)
    missed_by: str = ""  # the strongest level that gets it wrong

    @cached_property
    def code(self) -> str:
        """It follows from the position, so a link outlives a change to the other puzzles."""
        position = [self.record[key] for key in ("rules", "dealer", "hands", "actions")]
        return hashlib.sha256(json.dumps(position).encode()).hexdigest()[:8]

    @cached_property
    def hand(self) -> PlayableHand:
        return from_record(self.record)

    @property
    def game(self) -> str:
        return str(self.record["rules"])

    @cached_property
    def kind(self) -> Kind:
        rules = from_record(self.record | {"actions": []}).rules
        return kind_of(rules, self.record["actions"], self.answers[0])

    def as_json(self) -> str:
        own = {key: getattr(self, key) for key in _OWN_KEYS}
        data = self.record | {"code": self.code, "kind": self.kind} | own
        return json.dumps(data)

    @classmethod
    def from_json(cls, line: str) -> "Puzzle":
        record: dict[str, Any] = json.loads(line)
        del record["code"], record["kind"]
        return cls(**{key: record.pop(key) for key in _OWN_KEYS}, record=record)


def read(path: Path) -> dict[str, Puzzle]:
    """By their codes."""
    lines = path.read_text(encoding="utf-8").splitlines()
    return {puzzle.code: puzzle for puzzle in map(Puzzle.from_json, lines)}


@cache
def shipped() -> dict[str, Puzzle]:
    return read(FILE)


def withdrawn_file(path: Path) -> Path:
    """It lists the codes of the puzzles taken out of `path`, so that their links can say so."""
    return path.with_suffix(".withdrawn.txt")


@cache
def withdrawn() -> set[str]:
    return set(withdrawn_file(FILE).read_text(encoding="utf-8").split())
