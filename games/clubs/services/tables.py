"""A club's tables: opening one online or on a pad, and sitting down."""

from collections.abc import Mapping, Sequence
from itertools import chain, count, zip_longest
from typing import Any

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.clubs.models import Club, Member, Round, Table
from games.clubs.services.locks import locked_club
from games.engine.rules import Rules
from games.models import Game, Player, Seat
from games.models.game import PartOf
from games.pad import services as pads
from games.pad.models import Pad
from games.presenters.rulebook import Rulebook
from games.services import lobby, locks, seating

Sides = Sequence[Sequence[int | None]]  # as a table's


def create(*, club: Club, rules: Rules, **fields: Any) -> Table:
    with locked_club(club.pk):  # so that it isn't being deleted
        title = Rulebook(rules).in_brief
        return club.tables.create(title=title, points=[0] * rules.sides, **fields)


def add_game(*, club: Club, game: Game, round: Round | None = None, sides: Sides = ()) -> Table:
    game.part_of = PartOf.CARD_NIGHT if round else PartOf.CLUB
    Game.objects.filter(pk=game.pk).update(part_of=game.part_of)
    return create(
        club=club, rules=game.rules, game=game, level=game.level, round=round, sides=sides
    )


@transaction.atomic
def open_online(*, member: Member, player: Player) -> Game:
    """A member who is waiting at a table already is taken back to it."""
    locks.lock_player(player)
    club = member.club
    waiting = Game.objects.filter(table__club=club, status=Game.Status.LOBBY, seats__player=player)
    if game := waiting.filter(stored_rules=club.stored_rules, table__is_struck=False).first():
        club.tables.filter(game=game).update(played_at=timezone.now())
        return game
    game = lobby.open_table(
        player=player, name=member.name, rules=club.rules, level=club.level, hints_allowed=False
    )
    add_game(club=club, game=game)
    return game


def pad_fields(sides: Sides, names: Mapping[int, str]) -> dict[str, Any]:
    """The names on a pad for these members."""
    visitors = (f"Visitor {n}" for n in count(1))
    people = [[names[member] if member else next(visitors) for member in side] for side in sides]
    dealers = [name for name in chain(*zip_longest(*people)) if name]
    return {"names": [" & ".join(side) for side in people], "dealers": dealers}


def add_pad(
    *, club: Club, rules: Rules, sides: Sides, form_key: str = "", round: Round | None = None
) -> Pad:
    part_of = PartOf.CARD_NIGHT if round else PartOf.CLUB
    named = pad_fields(sides, club.names)
    pad = pads.create(rules=rules, part_of=part_of, form_key=form_key, **named)
    create(club=club, rules=rules, pad=pad, sides=sides, round=round)
    return pad


@transaction.atomic
def open_pad(*, club: Club, player: Player, sides: Sides, form_key: str = "") -> Pad:
    locks.lock_player(player)
    same = player.pads.filter(form_key=form_key, table__club=club, table__sides=sides)
    if form_key and (pad := same.first()):  # a second tap
        return pad
    pad = add_pad(club=club, rules=club.rules, sides=sides, form_key=form_key)
    pads.take_over(pad=pad, player=player)
    return pad


def rename_on_pads(*, member: Member) -> None:
    """For a member whose name must go."""
    club = Club.objects.get(pk=member.club_id)
    for table in club.tables.exclude(pad=None).only("club", "pad", "sides"):
        if member.pk in table.member_ids:
            named = pad_fields(table.sides, club.names)
            Pad.objects.filter(table=table).update(version=F("version") + 1, **named)


def leave_unfinished(*, member: Member) -> None:
    """Computers take their seats, and their pads are free for someone else to keep."""
    if not member.player:
        return
    seats = Seat.objects.filter(player=member.player, game__table__club=member.club_id)
    for seat in seats.exclude(game__status=Game.Status.OVER):
        seating.vacate(seat=seat)
    for pad in member.player.pads.filter(table__club=member.club_id):
        pads.give_up(pad=pad, player=member.player)


def may_keep_score(member: Member, table: Table) -> bool:
    """Anyone may pick up a pad that no one has. Its own players and organisers may take it over."""
    if not table.pad:
        return False
    return not table.pad.scorer_id or member.is_organiser or member.pk in table.member_ids
