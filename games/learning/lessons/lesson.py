"""A lesson, and a learner's way through it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.actions import Action
from games.engine.cards import Cards, in_order
from games.engine.playable_hand import PlayableHand

LEARNER = 0  # the seat
OTHER = "other"  # in `Step.wrong`, for any answer that has no reply of its own


@dataclass(frozen=True, kw_only=True)
class Step:
    say: str
    deal: PlayableHand | None = None  # new cards; otherwise the hand goes on
    moves: tuple[Action, ...] = ()  # made before anything is said
    show: Cards = ()
    labels: tuple[str, ...] = ()  # one under each card shown
    # What the learner is asked for: a "move", a "choice", a "pick" of cards, or nothing.
    asks: str = ""
    choices: tuple[str, ...] = ()
    right: tuple[str, ...] = ()
    wrong: dict[str, str] = field(default_factory=dict)

    def correction(self, answer: str) -> str:
        return self.wrong.get(answer) or self.wrong[OTHER]


@dataclass(frozen=True, kw_only=True)
class Lesson:
    slug: str
    title: str
    about: str
    game: str  # the preset
    is_basic: bool  # one of the first course, not one on how another game differs
    steps: tuple[Step, ...]


class Place(NamedTuple):
    """How far a learner has got."""

    lesson: Lesson
    path: str  # a digit for each step done: which of its right answers was given
    hand: PlayableHand
    newly_played: int  # the cards that this step has put on the felt

    @property
    def step(self) -> Step:
        return self.lesson.steps[len(self.path)]

    @property
    def is_last(self) -> bool:
        return len(self.path) == len(self.lesson.steps) - 1


def as_answer(move: Action) -> str:
    """The same cards are the same answer, in whatever order they were ticked."""
    return str(move if move.verb == "meld" else move._replace(cards=in_order(move.cards)))
