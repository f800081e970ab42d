"""The players' names and places, as one viewer sees them: "You", "Us", "Cliff’s"."""

from collections.abc import Container, Iterable
from dataclasses import dataclass
from datetime import timedelta
from functools import cached_property
from typing import NamedTuple

from django.utils import timezone

from games.bots.names import PARTNER, RIVALS
from games.engine.common_state import NOBODY
from games.engine.english import listed
from games.engine.rules import Rules
from games.models import Game, Seat

SAID_FOR = timedelta(seconds=6)
_PLACES = {
    2: ("south", "north"),
    3: ("south", "west", "east"),
    4: ("south", "west", "north", "east"),
}


class Person(NamedTuple):
    name: str
    portrait: str = ""  # a computer player's
    note: str = ""  # among friends: that they are away
    says: str = ""

    @classmethod
    def at(cls, seat: Seat, is_played_for: bool = False) -> "Person":
        if not seat.player_id:
            return cls.computer(seat.name)
        if not seat.game.with_friends:
            return cls(seat.name, "person")
        note = "computer" if seat.stand_in or is_played_for else "away" if seat.is_away else ""
        just_spoke = seat.said_at and timezone.now() - seat.said_at < SAID_FOR
        return cls(seat.name, note=note, says=seat.phrase if just_spoke else "")

    @classmethod
    def computer(cls, name: str) -> "Person":
        return cls(name, name.lower() if name in (PARTNER, *RIVALS) else "person")

    @property
    def initial(self) -> str:
        return self.name[:1].upper()


@dataclass(frozen=True)
class Players:
    rules: Rules
    people: tuple[Person, ...]
    viewer: int = NOBODY

    @classmethod
    def of(cls, game: Game, viewer: int = NOBODY, played_for: Container[int] = ()) -> "Players":
        people = (Person.at(seat, seat.number in played_for) for seat in game.seating)
        return cls(game.rules, tuple(people), viewer)

    @cached_property
    def seats(self) -> list[int]:
        """The seats clockwise, from the one at the bottom of the screen."""
        return [self.rules.left_of(max(self.viewer, 0), n) for n in range(self.rules.seats)]

    @property
    def sides(self) -> list[int]:
        return [self.rules.side(seat) for seat in self.seats[: self.rules.sides]]

    def place(self, seat: int) -> str:
        return _PLACES[self.rules.seats][self.seats.index(seat)]

    def name(self, seat: int) -> str:
        return "You" if seat == self.viewer else self.people[seat].name

    def whose(self, seat: int) -> str:
        return "Your" if seat == self.viewer else f"{self.people[seat].name}’s"

    def does(self, seat: int, verb: str) -> str:
        """Make the verb agree: you pass, but Cliff passes."""
        ending = "" if seat == self.viewer else "es" if verb.endswith("s") else "s"
        return f"{self.name(seat)} {verb}{ending}"

    def names(self, seats: Iterable[int]) -> str:
        return listed(map(self.name, sorted(seats, key=self.seats.index)))

    def is_mine(self, side: int) -> bool:
        return self.viewer in self.rules.seats_of(side)

    def side_name(self, side: int) -> str:
        seats = self.rules.seats_of(side)
        if len(seats) == 1 or self.viewer == NOBODY:
            return self.names(seats)
        return "Us" if self.is_mine(side) else "Them"
