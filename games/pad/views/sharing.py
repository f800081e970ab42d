"""The links to watch a pad and to take it over. Opening one changes nothing."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from games.pad import access, services
from games.services import rate_limits
from games.web import identity, links, view_helpers
from games.web.identity import Request
from games.web.middleware import error_page
from games.web.view_helpers import get_or_post


@require_safe
@never_cache
def share(request: Request, pad_code: str) -> HttpResponse:
    pad = access.find_pad(request, pad_code)
    link = links.for_others(request, "pad", pad.code)
    context = {"pad": pad, "link": link, "qr": links.qr_code(link)}
    context["only_here"] = links.works_only_here(link)
    if access.scorer_of(request, pad):
        handover = links.for_others(request, "take-pad", pad.code, services.handover_token(pad))
        context |= {"handover": handover, "handover_qr": links.qr_code(handover)}
    return render(request, "pad/share.html", context)


@get_or_post
@never_cache
def take_over(request: Request, pad_code: str, token: str) -> HttpResponse:
    pad = access.find_pad(request, pad_code)
    if access.scorer_of(request, pad):
        return redirect(pad)
    if not services.is_handover_token(pad, token):
        why = "It works only once. Ask whoever keeps the score now for a new one."
        return error_page(request, 404, "This link has been used", why)
    if request.method == "POST":
        view_helpers.count_use(request, rate_limits.JOINS)
        services.take_over(pad=pad, player=identity.player_or_new_guest(request))
        return redirect(pad)
    return render(request, "pad/take_over.html", {"pad": pad})
