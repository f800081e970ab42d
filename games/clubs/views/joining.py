"""Links to a club. Opening one changes nothing, since messaging apps fetch it for a preview."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_POST, require_safe
from django_htmx.http import HttpResponseClientRefresh

from games.clubs import access, pages
from games.clubs.forms import NameForm
from games.clubs.models import Club, Member
from games.clubs.services import member_recovery, members
from games.services import lobby, names, rate_limits
from games.services.errors import Refused
from games.web import identity, links, view_helpers
from games.web.forms.fields import first_error
from games.web.identity import Request
from games.web.middleware import error_page
from games.web.view_helpers import get_or_post


@require_safe
@never_cache
def poster(request: Request, club_code: str) -> HttpResponse:
    me = access.member(request, club_code)
    invite = links.for_others(request, "join-club", me.club.invitation)
    return pages.render_for(request, me, "clubs/poster.html", link=invite, qr=links.qr_code(invite))


@get_or_post
@never_cache
def join(request: Request, invitation: str) -> HttpResponse:
    if not (club := Club.objects.filter(invitation=invitation.lower()).first()):
        why = "It may have been replaced, or cut short. Ask whoever sent it to send it again."
        return error_page(request, 404, "This link leads to no club", why)
    player = identity.current_player(request)
    asking = member_recovery.open_claims(club).filter(player=player).first() if player else None
    if request.htmx:  # waiting for the answer to a claim
        return HttpResponse(status=204) if asking else HttpResponseClientRefresh()
    if members.find(club.pk, player):
        return redirect(club)
    if player and club.members.filter(player=player, status=Member.Status.REMOVED).exists():
        return error_page(request, 403, "You are no longer a member", members.WAS_REMOVED)
    context = {
        "club": club,
        "asking": asking,
        "was_asking": "asked" in request.GET,
        "name": request.POST.get("name", lobby.usual_name(player)),
    }
    if request.method != "POST":
        return render(request, "clubs/join.html", context)
    view_helpers.count_use(request, rate_limits.JOINS)
    form = NameForm(request.POST)
    if not form.is_valid():
        return render(
            request, "clubs/join.html", context | {"error": first_error(form)}, status=400
        )
    name = form.cleaned_data["name"]
    namesake = next(
        (m for m in club.current_members if names.folded(m.name) == names.folded(name)), None
    )
    try:
        if namesake and "claim" in request.POST:
            member_recovery.ask(member=namesake, player=identity.player_or_new_guest(request))
            return redirect(f"{request.path}?asked")
        if not namesake:
            members.join(club=club, player=identity.player_or_new_guest(request), name=name)
            return redirect(club)
    except Refused as refusal:
        context["error"] = str(refusal)
    return render(request, "clubs/join.html", context | {"namesake": namesake}, status=409)


@get_or_post
@never_cache
def personal(request: Request, club_code: str, member_id: int, token: str) -> HttpResponse:
    member = Member.objects.filter(club__code=club_code.lower(), pk=member_id).first()
    if not member or not member_recovery.is_token(member, token):
        why = "Open the club’s invitation link instead, and type the name that you have there."
        return error_page(request, 404, "This link no longer works", why)
    if members.find(member.club_id, identity.current_player(request)) == member:
        return redirect(member.club)
    if request.method == "POST":
        view_helpers.count_use(request, rate_limits.JOINS)
        member_recovery.give(member=member, player=identity.player_or_new_guest(request))
        return redirect(member.club)
    return render(request, "clubs/personal.html", {"member": member})


@require_POST
def decide(request: Request, club_code: str, claim_id: int, approve: bool) -> HttpResponse:
    me = access.member(request, club_code)
    if claim := member_recovery.open_claims(me.club).filter(pk=claim_id).first():
        if not member_recovery.may_decide(me, claim):
            raise PermissionDenied(access.FOR_ORGANISERS)
        with pages.refusal_as_message(request):
            member_recovery.decide(claim=claim, approve=approve)
            if approve and claim.member == me:
                messages.success(request, f"{me.club} has moved to your other browser.")
                return redirect("clubs")
    return redirect(me.club)
