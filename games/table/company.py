"""Who is at the table, and how to speak of them to one viewer."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.rules import Rules
from games.engine.view import NOBODY
from games.models import Game

_PLACES = {3: ("south", "west", "east"), 4: ("south", "west", "north", "east")}


@dataclass(frozen=True)
class Person:
    name: str
    portrait: str = ""  # a computer player's


@dataclass(frozen=True)
class Company:
    rules: Rules
    people: tuple[Person, ...]
    viewer: int = NOBODY

    @classmethod
    def of(cls, game: Game, viewer: int = NOBODY) -> "Company":
        people = (Person(s.name, "" if s.player_id else s.name.lower()) for s in game.seating)
        return cls(game.rules, tuple(people), viewer)

    @property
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
        *others, last = map(self.name, sorted(seats, key=self.seats.index))
        return f"{', '.join(others)} and {last}" if others else last

    def is_mine(self, side: int) -> bool:
        return self.viewer in self.rules.seats_of(side)

    def side_name(self, side: int) -> str:
        seats = self.rules.seats_of(side)
        if len(seats) == 1 or self.viewer == NOBODY:
            return self.names(seats)
        return "Us" if self.is_mine(side) else "Them"
