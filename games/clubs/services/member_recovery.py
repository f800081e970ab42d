"""Getting back into a club from another browser: by a personal link, or with approval."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.crypto import constant_time_compare

from games.clubs.models import Club, Member, MemberClaim
from games.clubs.services import members
from games.clubs.services.locks import locked_club
from games.models import Game, Player, Seat, SharedResult
from games.models.game import new_code
from games.pad.models import Pad
from games.services import link_tokens, players, shared_results
from games.services.errors import Refused

OPEN_FOR = timedelta(days=7)  # an organiser may look in only once a week
MOST_OPEN = 50


def token(member: Member) -> str:
    return link_tokens.signed("member link", member.key)


def is_token(member: Member, given: str) -> bool:
    return member.is_current and constant_time_compare(token(member), given)


def open_claims(club: Club) -> QuerySet[MemberClaim]:
    recent = MemberClaim.objects.filter(made_at__gt=timezone.now() - OPEN_FOR)
    return recent.filter(member__club=club).select_related("member").order_by("pk")


def may_decide(by: Member, claim: MemberClaim) -> bool:
    return by.is_organiser or by == claim.member


@transaction.atomic
def ask(*, member: Member, player: Player) -> None:
    players.mark_active(player=player)
    with locked_club(member.club_id) as club:
        _check_may_become(member, player)
        if open_claims(club).filter(member=member, player=player).exists():
            return
        player.member_claims.filter(member__club=club).delete()
        if open_claims(club).count() >= MOST_OPEN:
            raise Refused("Many people are waiting to be let in. Please try again later.")
        member.claims.create(player=player)


@transaction.atomic
def decide(*, claim: MemberClaim, approve: bool) -> None:
    if approve:
        give(member=claim.member, player=claim.player)
        # A new link, so that anyone let in by mistake can be put out for good, the same way.
        Member.objects.filter(pk=claim.member_id).update(key=new_code())
    MemberClaim.objects.filter(pk=claim.pk).delete()


@transaction.atomic
def give(*, member: Member, player: Player) -> None:
    players.mark_active(player=player)
    member = Member.objects.get(pk=member.pk)
    if member.player == player:
        return
    if member.player:
        _move_play(member.club, member.player, player)
    with locked_club(member.club_id) as club:
        _check_may_become(member, player)
        members.check_room_for_a_club(player)
        club.members.filter(player=player).update(player=None)  # one that they had left
        club.members.filter(pk=member.pk).update(player=player)
        player.member_claims.filter(member__club=club).delete()


@transaction.atomic
def set_aside(*, member: Member, successor: Player) -> None:
    """Keep a member's place and play with no browser, until they ask for them from one."""
    holder = Player.objects.create(name=member.name)
    _move_play(member.club, member.known_player, holder)
    with locked_club(member.club_id) as club:
        club.members.filter(pk=member.pk).update(player=holder, is_organiser=False)
        if member.is_organiser:  # or the club might be left with none
            club.members.filter(player=successor).update(is_organiser=True)


def _check_may_become(member: Member, player: Player) -> None:
    own = player.memberships.filter(club=member.club_id).exclude(pk=member.pk).first()
    if own and own.is_current:
        raise Refused(f"This browser is in the club already, as {own}. Leave the club first.")
    if own and own.status == Member.Status.REMOVED:
        raise Refused(members.WAS_REMOVED)


def _move_play(club: Club, old: Player, new: Player) -> None:
    """Their tries go with them too, or a new browser would be a second first try."""
    tries = SharedResult.objects.filter(player=old, deal__board__event__club=club)
    tries = tries.exclude(deal__in=new.results.values("deal"))
    at_tables = Game.objects.filter(table__club=club, seats__player=old).exclude(seats__player=new)
    games = [*at_tables.values_list("pk", flat=True), *tries.values_list("game", flat=True)]
    Game.objects.filter(pk__in=games).update(version=F("version") + 1)
    Seat.objects.filter(game__in=games, player=old).update(player=new)
    shared_results.move(results=tries, player=new)
    pads = list(old.pads.filter(table__club=club))
    old.pads.remove(*pads)
    new.pads.add(*pads)
    Pad.objects.filter(table__club=club, scorer=old).update(scorer=new, version=F("version") + 1)
