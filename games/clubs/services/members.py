"""Who is in a club, and who organises it."""

from datetime import timedelta

from django.db import transaction
from django.utils import timezone

from games.clubs.models import Club, Member
from games.clubs.services import tables
from games.clubs.services.locks import locked_club
from games.models import Player
from games.models.game import new_code
from games.services import names, players
from games.services.errors import Refused

MOST_MEMBERS = 200
MOST_EVER = 1000  # with those who have gone, whose names stay in the results
MOST_CLUBS = 10  # for one player
WAS_REMOVED = "An organiser has removed you from this club. Only they can put you back."


def find(club_id: int, player: Player | None) -> Member | None:
    """The player's membership, if it is current."""
    if not player:
        return None
    current = player.memberships.filter(club=club_id, status=Member.Status.CURRENT)
    return current.select_related("club", "player").first()


def memberships_of(player: Player | None) -> list[Member]:
    current = Member.objects.filter(player=player, status=Member.Status.CURRENT)
    return list(current.select_related("club").order_by("pk")) if player else []


def mark_visit(*, player: Player) -> None:
    """So that `clear_out` keeps a guest who only looks in."""
    if not player.active_at or timezone.now() - player.active_at > timedelta(days=1):
        with transaction.atomic():
            players.mark_active(player=player)


def check_room_for_a_club(player: Player) -> None:
    if player.memberships.filter(status=Member.Status.CURRENT).count() >= MOST_CLUBS:
        raise Refused(f"You can be in up to {MOST_CLUBS} clubs. Leave one first.")


def _check_room_for_a_member(club: Club) -> None:
    if club.current_members.count() >= MOST_MEMBERS:
        raise Refused(f"A club can have up to {MOST_MEMBERS} members, and this one is full.")


def _check_unused(club: Club, name: str, own: Member | None = None) -> None:
    taken = club.current_members.exclude(pk=own.pk if own else 0).values_list("name", flat=True)
    if names.folded(name) in map(names.folded, taken):
        raise Refused(f"There is already a {name} in this club. Add an initial to tell them apart.")


@transaction.atomic
def join(*, club: Club, player: Player, name: str) -> None:
    players.mark_active(player=player)
    with locked_club(club.pk) as club:
        known = club.members.filter(player=player).first()
        if known and known.is_current:  # a second tap
            return
        if known and known.status == Member.Status.REMOVED:
            raise Refused(WAS_REMOVED)
        check_room_for_a_club(player)
        _admit(known or Member(club=club, player=player), name)


def add(*, club: Club, added: list[str]) -> list[int]:
    """Add people who have no browser here, all or none. Return their ids, old members' too."""
    with locked_club(club.pk) as club:
        known = {names.folded(member.name): member for member in club.current_members}
        for name in added:
            if names.folded(name) not in known:
                known[names.folded(name)] = member = Member(club=club)
                _admit(member, name)
        return [known[names.folded(name)].pk for name in added]


def put_back(*, member: Member) -> None:
    with locked_club(member.club_id):
        member.refresh_from_db()
        if member.status == Member.Status.REMOVED:
            _admit(member, member.name)


def _admit(member: Member, name: str) -> None:
    club = member.club
    _check_room_for_a_member(club)
    if not member.pk and club.members.count() >= MOST_EVER:
        raise Refused(f"A club can have {MOST_EVER} members over its whole life, and no more.")
    _check_unused(club, name)
    member.name, member.status = name, Member.Status.CURRENT
    member.save()


def rename(*, member: Member, name: str) -> None:
    with locked_club(member.club_id) as club:
        _check_unused(club, name, member)
        club.members.filter(pk=member.pk).update(name=name)


def set_organiser(*, member: Member, is_organiser: bool) -> None:
    with locked_club(member.club_id) as club:
        if not is_organiser:
            _check_another_organises(club, member)
        elif not member.player_id:
            raise Refused(f"{member} must open the club on a phone or a computer first.")
        club.current_members.filter(pk=member.pk).update(is_organiser=is_organiser)


def _check_another_organises(club: Club, member: Member) -> None:
    if not club.current_members.filter(is_organiser=True).exclude(pk=member.pk).exists():
        raise Refused("A club needs an organiser. Make someone else one first, or delete the club.")


def take_out(*, member: Member, status: str) -> None:
    """Their results stay. Their personal link ends, and so does their part in unfinished games."""
    with locked_club(member.club_id) as club:
        _check_another_organises(club, member)
        gone = {"status": status, "is_organiser": False, "key": new_code()}
        club.current_members.filter(pk=member.pk).update(**gone)
        member.claims.all().delete()
    tables.leave_unfinished(member=member)
