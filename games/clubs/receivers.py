"""Following a club's games and pads, and keeping them to its members."""

from itertools import chain
from typing import Any

from django.core.exceptions import PermissionDenied
from django.dispatch import receiver

from games.clubs.access import NOT_A_MEMBER
from games.clubs.models import Table
from games.clubs.services import members, results, tables
from games.models import Game, Player
from games.models.game import PartOf
from games.pad.models import Pad
from games.pad.signals import club_pad_changed, club_pad_opened, club_pad_repeated
from games.services import seating
from games.services.club_signals import club_game_opened, club_hand_finished, club_rematch_started


def _check_member(table: Table, player: Player | None) -> None:
    if not members.find(table.club_id, player):
        raise PermissionDenied(NOT_A_MEMBER)


@receiver(club_game_opened)
def guard_game(sender: object, game: Game, player: Player | None, **signal: Any) -> None:
    _check_member(game.table, player)


@receiver(club_pad_opened)
def guard_pad(sender: object, pad: Pad, player: Player | None, **signal: Any) -> None:
    _check_member(pad.table, player)


@receiver(club_hand_finished)
def record_game(sender: object, game: Game, **signal: Any) -> None:
    table, rules = game.table, game.rules
    if not table.round_id:  # a card night's sides are as they were drawn, whoever stands in
        table.sides = _sides(table, game)
    results.record(table=table, rules=rules, standing=game.standing, winners=game.winners)


def _sides(table: Table, game: Game) -> list[list[int | None]]:
    """A member who has gone keeps their place in the result, so that leaving avoids no loss."""
    rules, seated = game.rules, table.club.members.filter(player__seats__game=game)
    ids: dict[int | None, int] = dict(seated.values_list("player", "pk"))
    by_side = [rules.seats_of(side) for side in range(rules.sides)]
    before = zip(chain(*by_side), chain(*table.sides), strict=False)
    gone = {seat: member for seat, member in before if member not in ids.values()}
    return [[ids.get(game.seating[s].player_id, gone.get(s)) for s in seats] for seats in by_side]


@receiver(club_pad_changed)
def record_pad(sender: object, pad: Pad, **signal: Any) -> None:
    _, standing, winners = pad.tally
    results.record(table=pad.table, rules=pad.rules, standing=standing, winners=winners)


@receiver(club_rematch_started)
def add_rematch(sender: object, game: Game, again: Game, player: Player, **signal: Any) -> None:
    club = game.table.club
    _check_member(game.table, player)
    tables.add_game(club=club, game=again)
    for seat in again.seats.exclude(player=None):
        if not members.find(club.pk, seat.player):
            seating.vacate(seat=seat)


@receiver(club_pad_repeated)
def add_next_pad(sender: object, pad: Pad, again: Pad, **signal: Any) -> None:
    club = pad.table.club
    current = set(club.current_members.values_list("pk", flat=True))
    sides = [[member if member in current else None for member in side] for side in pad.table.sides]
    Pad.objects.filter(pk=again.pk).update(part_of=PartOf.CLUB)
    tables.create(club=club, rules=pad.rules.usual, pad=again, sides=sides)
