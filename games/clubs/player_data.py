"""This package's part in merging, downloading, clearing out and deleting a player's data."""

from datetime import datetime
from typing import Any

from django.db.models.signals import pre_delete
from django.dispatch import receiver

from games.clubs.models import Club, Member
from games.clubs.reports.results import results_of
from games.clubs.services import clubs, events, member_recovery, members, tables
from games.clubs.services.locks import locked_club
from games.models import Player
from games.models.game import new_code
from games.services import cleanup
from games.services.player_signals import (
    clearing_out,
    data_wanted,
    guest_merging,
    guest_signing_in,
    player_deleting,
)

FORMER_MEMBER = "A former member"


@receiver(guest_signing_in)
def leave_others_places(sender: object, guest: Player, player: Player, **signal: Any) -> None:
    """Where both are in one club, the guest is someone else, on a shared device."""
    for member in guest.memberships.filter(club__members__player=player).order_by("club"):
        if members.find(member.club_id, player) or not member.is_current:
            member_recovery.set_aside(member=member, successor=player)


@receiver(guest_merging)
def merge(sender: object, guest: Player, player: Player, **signal: Any) -> None:
    for member in guest.memberships.order_by("club"):
        with locked_club(member.club_id) as club:
            club.members.filter(player=player).update(player=None)  # one that they had left
            club.members.filter(pk=member.pk).update(player=player)
    guest.member_claims.update(player=player)


@receiver(data_wanted)
def export(sender: object, player: Player, **signal: Any) -> dict[str, Any]:
    boards = player.counted_results.filter(deal__board__isnull=False).order_by("pk")
    columns = ("deal__board__event__club__name", "deal__last_day", "deal__board__number", "score")
    return {
        "clubs": [_exported(member) for member in player.memberships.order_by("pk")],
        "duplicate_results": [
            dict(zip(("club", "closing_day", "board", "score"), row, strict=True))
            for row in boards.values_list(*columns)
        ],
    }


def _exported(member: Member) -> dict[str, Any]:
    placings = member.placings.order_by("season")
    return {
        "club": member.club.name,
        "name": member.name,
        "joined": member.joined_at,
        "status": member.status,
        "organiser": member.is_organiser,
        "seasons": [
            {"season": each.season.number, "games": each.games, "wins": each.wins}
            | {"points": each.points, "rating": round(each.mean)}
            for each in placings.select_related("season")
        ],
        "results": [
            {"finished": table.finished_at, "game": table.title, "struck_out": table.is_struck}
            | {"side": side, "points": table.points, "winners": table.winners}
            for table, side in results_of(member, member.club.tables.exclude(season=None))
        ],
    }


@receiver(player_deleting)
def forget(sender: object, player: Player, **signal: Any) -> None:
    """Their name goes, and their results stay, since those are the others' results too."""
    events.keep_scores_of(player=player)
    for member in player.memberships.all():
        gone = {"name": FORMER_MEMBER, "status": Member.Status.DELETED, "key": new_code()}
        Member.objects.filter(pk=member.pk).update(**gone)
        member.claims.all().delete()
        tables.rename_on_pads(member=member)


@receiver(pre_delete, sender=Player)
def hand_clubs_on(sender: object, instance: Player, **signal: Any) -> None:
    """The earliest member follows a last organiser, and a club goes with its last browser."""
    for member in instance.memberships.order_by("club"):
        with locked_club(member.club_id) as club:
            club.members.filter(pk=member.pk).update(player=None, is_organiser=False)
            reachable = club.current_members.exclude(player=None).order_by("-is_organiser", "pk")
            if heir := reachable.first():
                club.members.filter(pk=heir.pk).update(is_organiser=True)
            else:
                clubs.delete(club=club)


@receiver(clearing_out)
def clear_out(sender: object, since: datetime, dry_run: bool, **signal: Any) -> dict[str, int]:
    """A club goes once every member who had a browser has."""
    reachable = Member.objects.filter(status=Member.Status.CURRENT, player__isnull=False)
    staying = reachable.exclude(player__in=cleanup.departed_guests(since))
    abandoned = list(Club.objects.exclude(pk__in=staying.values("club")))
    if not dry_run:
        for club in abandoned:
            clubs.delete(club=club)
    return {"clubs": len(abandoned)}
