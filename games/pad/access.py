"""Finding the pad that a request is about, and whether the request is its scorer's."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from games.models import Player
from games.pad import services
from games.pad.models import Pad
from games.pad.signals import club_pad_opened
from games.web import identity


def find_pad(request: HttpRequest, code: str) -> Pad:
    """A link retyped on a phone may gain a capital."""
    pad = get_object_or_404(Pad.objects.prefetch_related("lines"), code=code.lower())
    if pad.part_of:
        club_pad_opened.send(Pad, pad=pad, player=identity.current_player(request))
    return pad


def scorer_of(request: HttpRequest, pad: Pad) -> Player | None:
    player = identity.current_player(request)
    return player if player and player.pk == pad.scorer_id else None


def own_pad(request: HttpRequest, code: str) -> tuple[Pad, Player]:
    pad = find_pad(request, code)
    if scorer := scorer_of(request, pad):
        return pad, scorer
    raise PermissionDenied(services.NOT_THE_SCORER)
