"""Who is asking, and where they sit."""

import ipaddress
from collections.abc import Callable
from typing import NamedTuple

from django.contrib import auth
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django_htmx.middleware import HtmxDetails

from games import daily_clock
from games.engine.common_state import NOBODY
from games.models import Game, Player, Seat
from games.services import players, rate_limits
from games.services.club_signals import club_game_opened

GUEST_COOKIE = "pinochle-guest"


class Request(HttpRequest):
    htmx: HtmxDetails
    guest_token: str  # set to have it sent as the cookie


class SignedOut(Exception):
    """This browser was signed in, until the password was changed somewhere else."""


def guest_cookie(
    get_response: Callable[[Request], HttpResponse],
) -> Callable[[Request], HttpResponse]:
    def middleware(request: Request) -> HttpResponse:
        request.guest_token = ""
        response = get_response(request)
        if request.guest_token:
            keep_cookie(request, response, GUEST_COOKIE, request.guest_token)
        return response

    return middleware


def keep_cookie(request: HttpRequest, response: HttpResponse, name: str, value: str) -> None:
    response.set_cookie(
        name, value, players.COOKIE_AGE, secure=request.is_secure(), httponly=True, samesite="Lax"
    )


def address(request: HttpRequest) -> str:
    """The visitor's network. An IPv6 home has a whole /64, so that counts as one address."""
    try:
        found = ipaddress.ip_address(request.META.get("REMOTE_ADDR", ""))
    except ValueError:
        return "0.0.0.0"
    if isinstance(found, ipaddress.IPv4Address):
        return str(found)
    return str(found.ipv4_mapped or ipaddress.IPv6Address(int(found) >> 64 << 64))


def current_guest(request: HttpRequest) -> Player | None:
    token = request.COOKIES.get(GUEST_COOKIE)
    return players.find_guest(token) if token else None


def current_player(request: HttpRequest) -> Player | None:
    """The account's player, if there is one: signing in to the admin alone makes none."""
    # Read first, since looking at request.user empties a session whose password has changed.
    account = request.session.get(auth.SESSION_KEY)
    if isinstance(request.user, User):
        return Player.objects.filter(user=request.user).first() or current_guest(request)
    if account and Player.objects.filter(user=account, user__is_active=True).exists():
        raise SignedOut
    return current_guest(request)


def player_or_new_guest(request: Request) -> Player:
    player = current_player(request)
    if not player:
        rate_limits.count_use(rate_limits.GUESTS, address(request))
        player, request.guest_token = players.create_guest(request.COOKIES.get(GUEST_COOKIE, ""))
    else:
        renew_cookie(request)
    return player


def renew_cookie(request: Request) -> None:
    """Start the 400 days of a guest's cookie, or of a sign-in, afresh."""
    request.guest_token = request.COOKIES.get(GUEST_COOKIE, "")
    today = daily_clock.today().isoformat()
    if request.user.is_authenticated and request.session.get("renewed") != today:
        request.session["renewed"] = today  # a session that changes is saved with a new expiry


def offer_cookie(request: Request) -> None:
    """For a page whose form makes a guest, so that two taps on it are known to be one person."""
    if GUEST_COOKIE not in request.COOKIES and not request.guest_token:
        request.guest_token = players.new_token()


class Visit(NamedTuple):
    game: Game
    seat: Seat | None  # None for someone who is watching

    @property
    def number(self) -> int:
        return self.seat.number if self.seat else NOBODY


def visit(request: Request, code: str) -> Visit:
    """Anyone who has the link may watch a table of friends. Other tables are private."""
    game = get_object_or_404(Game.objects.select_related("shared_deal"), code=code)
    player = current_player(request)
    seat = game.seat_of(player)
    if not seat and not game.with_friends:
        raise PermissionDenied(
            "This table belongs to someone else, or to another browser of yours."
        )
    check_club_access(game, player)
    return Visit(game, seat)


def check_club_access(game: Game, player: Player | None) -> None:
    if game.part_of and not game.seat_of(player):
        club_game_opened.send(Game, game=game, player=player)


def own_seat(request: Request, code: str) -> Seat:
    if seat := visit(request, code).seat:
        return seat
    raise PermissionDenied("You have no seat at this table, or it has moved to another browser.")
