"""Starting, changing and deleting a club."""

from django.db import transaction
from django.db.models import F

from games.clubs.models import Club
from games.clubs.services import events, members
from games.clubs.services.locks import locked_club
from games.engine.rules import Rules
from games.models import Game, Player
from games.models.game import new_code
from games.pad.models import Pad
from games.services import players


@transaction.atomic
def start(
    *, player: Player, name: str, own_name: str, rules: Rules, level: str, form_key: str = ""
) -> Club:
    players.mark_active(player=player)
    same = Club.objects.filter(members__player=player, name=name, form_key=form_key)
    if form_key and (club := same.first()):  # a second tap
        return club
    members.check_room_for_a_club(player)
    club = Club.objects.create(
        name=name, stored_rules=rules.as_stored(), level=level, form_key=form_key
    )
    club.seasons.create()
    club.members.create(player=player, name=own_name, is_organiser=True)
    return club


def change(*, club: Club, name: str, rules: Rules, level: str) -> None:
    """Games, events and card nights that have begun keep their rules."""
    Club.objects.filter(pk=club.pk).update(name=name, stored_rules=rules.as_stored(), level=level)


def replace_invitation(*, club: Club) -> None:
    Club.objects.filter(pk=club.pk).update(invitation=new_code())


@transaction.atomic
def delete(*, club: Club) -> None:
    """Its games and pads stay with the people who played or kept them."""
    _release(club)  # before the club is locked, which is the order that their players lock in
    with locked_club(club.pk):
        _release(club)  # any opened meanwhile
        for event in club.events.all():
            events.delete(event=event)
        Club.objects.filter(pk=club.pk).delete()


def _release(club: Club) -> None:
    released = {"part_of": "", "version": F("version") + 1}
    Game.objects.filter(table__club=club).update(**released)
    Pad.objects.filter(table__club=club, keepers=None).delete()
    Pad.objects.filter(table__club=club).update(**released)
