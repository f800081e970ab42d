"""Addresses: those handed to other people, and those that a form asks to go back to."""

from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme
from django.utils.safestring import SafeString, mark_safe


def for_others(request: HttpRequest, route: str, *parts: object) -> str:
    """A host who opened the site as localhost must hand out an address that phones can reach."""
    link = request.build_absolute_uri(reverse(route, args=parts))
    if settings.HOME_NETWORK_ADDRESS and works_only_here(link):
        return urlsplit(link)._replace(netloc=settings.HOME_NETWORK_ADDRESS).geturl()
    return link


def works_only_here(link: str) -> bool:
    return urlsplit(link).hostname in ("localhost", "127.0.0.1", "::1")


def qr_code(link: str) -> SafeString:
    """As SVG. It is only paths: the link itself is not in it."""
    return mark_safe(segno.make(link).svg_inline(omitsize=True, border=3, light="#fff"))


def go_back(request: HttpRequest, otherwise: str) -> HttpResponse:
    """Redirect to the page that a form names, if it is one of this site's."""
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return HttpResponseRedirect(back) if is_ours and back.isprintable() else redirect(otherwise)


def as_download(name: str) -> dict[str, str]:
    """The headers that make a browser save a reply under this name."""
    return {"Content-Disposition": content_disposition_header(True, name) or ""}
