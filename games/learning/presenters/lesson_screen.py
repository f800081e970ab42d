"""One step of a lesson, on the table."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import zip_longest

from games.engine.cards import Card
from games.engine.common_state import Phase
from games.engine.seat_view import SeatView
from games.learning.lessons import files
from games.learning.lessons.lesson import LEARNER, Lesson, Place, Step
from games.learning.presenters.prepared_frame import players_around, prepared_frame
from games.presenters.table.frame import Frame
from games.presenters.table.own_cards import Row
from games.presenters.table.table_settings import TableSettings


@dataclass(frozen=True)
class LessonScreen:
    place: Place
    settings: TableSettings
    correction: str = ""  # the reply to a wrong answer
    chosen: Sequence[Card] = ()

    @property
    def step(self) -> Step:
        return self.place.step

    @property
    def number(self) -> int:
        return len(self.place.path) + 1

    @cached_property
    def frame(self) -> Frame:
        view = self.place.hand.view(LEARNER)
        frame = prepared_frame(
            view,
            players_around(view),
            self.settings,
            label="Lesson",
            wants_a_move=self.step.asks == "move",
            kitty=view.rules.starting_chips,
            newly_played=0 if self.correction else self.place.newly_played,
        )
        return replace(frame, chosen=self.chosen)

    @property
    def has_a_score(self) -> bool:
        """A few prepared cards have no dealer, bid or score, and the title goes there instead."""
        return self.frame.view.dealer >= 0

    @property
    def shown(self) -> list[tuple[Card, str]]:
        """The cards in the middle of the felt, each with its label."""
        view, cards = self.frame.view, self.step.show
        if not cards and isinstance(view, SeatView) and view.phase == Phase.BURY:
            cards = view.widow
        return list(zip_longest(cards, self.step.labels, fillvalue=""))

    @property
    def takes_ticked_cards(self) -> bool:
        is_choosing = self.frame.view.phase in (Phase.BURY, Phase.GIVE)
        return self.step.asks == "pick" or (self.step.asks == "move" and is_choosing)

    @property
    def rows(self) -> list[Row]:
        if self.step.asks != "pick":
            return self.frame.rows
        return [
            tuple(held._replace(choosable=True, chosen=held.card in self.chosen) for held in row)
            for row in self.frame.rows
        ]

    @property
    def how_to_answer(self) -> str:
        if self.takes_ticked_cards:
            return "Tap each card, and then “Done”."
        if self.step.asks == "move" and self.frame.view.phase == Phase.PLAY:
            return (
                "Tap a card to play it."
                if self.settings.taps == "one"
                else "Tap a card to choose it."
            )
        return ""

    @property
    def next_lesson(self) -> Lesson | None:
        """Only the first course runs on. After it, and after any other, it is time to play."""
        basics = [each for each in files.lessons().values() if each.is_basic]
        slugs = [each.slug for each in basics]
        slug = self.place.lesson.slug
        return basics[slugs.index(slug) + 1] if slug in slugs[:-1] else None
