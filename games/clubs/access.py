"""Whether a request is a member's, or an organiser's."""

from django.core.exceptions import PermissionDenied
from django.shortcuts import get_object_or_404

from games.clubs.models import Club, Event, Member
from games.clubs.services import members
from games.web import identity
from games.web.identity import Request

FOR_ORGANISERS = "That is for the club’s organisers to do."
NOT_A_MEMBER = (
    "This is for the club’s members. To join, open the club’s invitation link. "
    "If your place is in another browser, your personal link brings it here."
)


def _member_of(request: Request, club_id: int) -> Member:
    if found := members.find(club_id, identity.current_player(request)):
        return found
    raise PermissionDenied(NOT_A_MEMBER)


def member(request: Request, club_code: str) -> Member:
    return _member_of(request, get_object_or_404(Club, code=club_code.lower()).pk)


def organiser(request: Request, club_code: str) -> Member:
    if (found := member(request, club_code)).is_organiser:
        return found
    raise PermissionDenied(FOR_ORGANISERS)


def member_for(request: Request, event: Event) -> Member | None:
    """None for the site's own event, which is open to everyone."""
    return _member_of(request, event.club_id) if event.club_id else None
