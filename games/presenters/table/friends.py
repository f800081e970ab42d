"""The people at a table of friends, and what one viewer may do about them."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass

from games.models import Claim, Game, Seat
from games.presenters.players import Person
from games.services import names, permissions


@dataclass(frozen=True)
class Member:
    number: int
    person: Person
    is_me: bool = False
    is_host: bool = False
    is_computer: bool = False  # or, in the lobby, a free seat that one would get
    stand_in: bool = False
    may_stand_in: bool = False
    partner: str = ""
    partner_is_seated: bool = False
    next_seat: int = 0
    seat_id: int = 0
    took_over_in: int = 0


@dataclass(frozen=True)
class SeatRequest:
    """A request for a seat that the viewer may answer."""

    id: int
    name: str
    is_for_mine: bool
    ticket: int
    latecomer: str  # their name, if it is a computer player's seat that they ask for


@dataclass(frozen=True, kw_only=True)
class Friends:
    version: int
    role: str  # when this changes, a page must be drawn afresh
    members: list[Member]
    seat_requests: list[SeatRequest]
    in_charge: bool
    may_move_on: bool
    turn: int | None  # at present, however far the viewer has got
    hand_number: int
    yet_to_see_score: list[int]
    has_rematch: bool
    hints_allowed: bool
    is_rated: bool

    @classmethod
    def of(
        cls, game: Game, seat: Seat | None, claims: Iterable[Claim] = (), turn: int | None = None
    ) -> "Friends":
        in_charge = bool(seat and permissions.in_charge(game, seat))
        seat_requests = [
            SeatRequest(
                claim.pk,
                claim.seat.name,
                claim.seat.number == seat.number,
                claim.ticket,
                claim.name,
            )
            for claim in claims
            if seat and permissions.may_decide(game, seat, claim)
        ]
        playing = (each for each in game.seating if not each.computer_plays)
        return cls(
            version=game.version,
            role=role(game, seat),
            members=_members(game, seat),
            seat_requests=seat_requests,
            in_charge=in_charge,
            may_move_on=in_charge or permissions.is_stalled(game),
            turn=turn,
            hand_number=game.hand_number,
            yet_to_see_score=[s.number for s in playing if s.score_seen < game.hand_number],
            has_rematch=game.rematch_id is not None,
            hints_allowed=game.hints_allowed,
            is_rated=bool(game.part_of),
        )

    @property
    def me(self) -> Member | None:
        return next((member for member in self.members if member.is_me), None)

    @property
    def host(self) -> Member:
        return next(member for member in self.members if member.is_host)

    @property
    def people(self) -> list[Member]:
        return [member for member in self.members if not member.is_computer]

    @property
    def computers(self) -> list[Member]:
        return [member for member in self.members if member.is_computer]

    @property
    def replacements(self) -> list[Member]:
        """The computer players who have taken someone's place for good during this hand."""
        return [each for each in self.members if 0 < each.took_over_in == self.hand_number]

    @property
    def timed(self) -> str:
        """A digest of what can change with the clock alone, which the version doesn't follow."""
        away = [(member.person.note, member.may_stand_in) for member in self.members]
        return str(
            zlib.crc32(repr((away, self.seat_requests, self.in_charge, self.may_move_on)).encode())
        )

    @property
    def my_turn(self) -> bool:
        return self.me is not None and self.me.number == self.turn

    @property
    def absentee(self) -> Member | None:
        """Whoever is holding up the table by being away."""
        on_turn = None if self.turn is None else self.members[self.turn]
        return on_turn if on_turn and on_turn.person.note == "away" else None


def role(game: Game, seat: Seat | None) -> str:
    if game.in_lobby:
        return "lobby" if seat else "outside"
    place = f"{seat.number}{'s' if seat.stand_in else ''}" if seat else "w"
    return f"{place}h" if game.hints_allowed else place


def _members(game: Game, viewer: Seat | None) -> list[Member]:
    rules, seats = game.rules, {seat.number: seat for seat in game.seating}
    people = {number: Person.at(seat) for number, seat in seats.items()}
    for number in game.free_seats:
        places = (number - game.host.number) % rules.seats
        taken = (person.name for person in people.values())
        people[number] = Person.computer(names.computer_name(places, rules.seats, taken))
    members = []
    for number in range(rules.seats):
        seat, partner = seats.get(number), rules.partner_of(number)
        members.append(
            Member(
                number,
                people[number],
                is_me=viewer is not None and seat == viewer,
                is_host=bool(seat and seat.is_host),
                is_computer=not (seat and seat.player_id),
                stand_in=bool(seat and seat.stand_in),
                may_stand_in=bool(seat and viewer and permissions.may_stand_in(game, viewer, seat)),
                partner="" if partner == number else people[partner].name,
                partner_is_seated=partner in seats,
                next_seat=rules.left_of(number),
                seat_id=seat.pk if seat else 0,
                took_over_in=seat.took_over_in if seat else 0,
            )
        )
    return members
