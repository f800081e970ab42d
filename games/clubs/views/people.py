"""The list of members, each one's page, and what is done to them."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe

from games.clubs import access, pages
from games.clubs.forms import AddMembersForm, NameForm
from games.clubs.models import Member
from games.clubs.reports import results
from games.clubs.services import members
from games.services.errors import Refused
from games.web.forms.fields import first_error
from games.web.identity import Request


@require_safe
@never_cache
def everyone(request: Request, club_code: str) -> HttpResponse:
    return _list_page(request, access.member(request, club_code))


def _list_page(request: Request, me: Member, error: str = "") -> HttpResponse:
    listed = pages.by_name(me.club.members.all())
    current = [member for member in listed if member.is_current]
    removed = [member for member in listed if member.status == Member.Status.REMOVED]
    return pages.render_for(
        request, me, "clubs/members.html", current=current, removed=removed, error=error
    )


@require_POST
def add(request: Request, club_code: str) -> HttpResponse:
    me, form = access.organiser(request, club_code), AddMembersForm(request.POST)
    if not form.is_valid():
        return _list_page(request, me, first_error(form))
    known = {member.pk: member.name for member in me.club.current_members}
    try:
        added = members.add(club=me.club, added=form.cleaned_data["names"])
    except Refused as refusal:
        return _list_page(request, me, str(refusal))
    if again := [known[member] for member in added if member in known]:
        messages.info(request, f"In the club already: {', '.join(again)}.")
    return redirect("members", me.club.code)


@require_safe
@never_cache
def page(request: Request, club_code: str, member_id: int) -> HttpResponse:
    me = access.member(request, club_code)
    return _member_page(request, me, get_object_or_404(me.club.members, pk=member_id))


def _member_page(request: Request, me: Member, member: Member, error: str = "") -> HttpResponse:
    season = results.chosen_season(me.club, request.GET.get("season", ""))
    partners, opponents = results.partners_and_opponents(member, season)
    placing = season.placings.filter(member=member).first()
    context = {
        "member": member,
        "season": season,
        "placing": placing,
        "error": error,
        "partners": partners,
        "opponents": opponents,
        "rating": (placing or member).rating,
    }
    return pages.render_for(request, me, "clubs/member.html", **context)


@require_POST
def rename(request: Request, club_code: str, member_id: int) -> HttpResponse:
    me, form = access.member(request, club_code), NameForm(request.POST)
    member = get_object_or_404(me.club.current_members, pk=member_id)
    if member != me and not me.is_organiser:
        raise PermissionDenied("You can change only your own name.")
    if not form.is_valid():
        return _member_page(request, me, member, first_error(form))
    try:
        members.rename(member=member, name=form.cleaned_data["name"])
    except Refused as refusal:
        return _member_page(request, me, member, str(refusal))
    return redirect(member)


@require_POST
def set_organiser(
    request: Request, club_code: str, member_id: int, is_organiser: bool
) -> HttpResponse:
    me = access.organiser(request, club_code)
    member = get_object_or_404(me.club.members, pk=member_id)
    with pages.refusal_as_message(request):
        members.set_organiser(member=member, is_organiser=is_organiser)
    return redirect(member)


@require_POST
def remove(request: Request, club_code: str, member_id: int) -> HttpResponse:
    me = access.organiser(request, club_code)
    member = get_object_or_404(me.club.members.exclude(pk=me.pk), pk=member_id)
    with pages.refusal_as_message(request):
        members.take_out(member=member, status=Member.Status.REMOVED)
        also = "To keep them from joining under another name, replace the club’s link."
        messages.success(request, f"{member} is removed. {also}")
    return redirect("members", me.club.code)


@require_POST
def put_back(request: Request, club_code: str, member_id: int) -> HttpResponse:
    me = access.organiser(request, club_code)
    member = get_object_or_404(me.club.members, pk=member_id)
    with pages.refusal_as_message(request):
        members.put_back(member=member)
    return redirect(member)


@require_POST
def leave(request: Request, club_code: str) -> HttpResponse:
    me = access.member(request, club_code)
    with pages.refusal_as_message(request):
        members.take_out(member=me, status=Member.Status.LEFT)
        messages.success(request, f"You have left {me.club}.")
        return redirect("clubs")
    return redirect(me)
