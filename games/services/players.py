"""Guests, who are known by a cookie."""

import hashlib
import secrets

from games.models import Player

_MOODS = "Bold Bright Canny Cheery Daring Gentle Jolly Keen Lucky Merry Nimble Plucky Steady Sunny"
_BIRDS = "Crane Dove Finch Heron Jay Lark Oriole Owl Plover Puffin Robin Sparrow Swift Wren"


def create_guest() -> tuple[Player, str]:
    """Return a new guest and the secret for their cookie."""
    token = secrets.token_urlsafe(32)
    return Player.objects.create(name=friendly_name(), token_hash=_hashed(token)), token


def find_guest(token: str) -> Player | None:
    try:
        return Player.objects.get(token_hash=_hashed(token))
    except Player.DoesNotExist:
        return None


def friendly_name() -> str:
    mood, bird = secrets.choice(_MOODS.split()), secrets.choice(_BIRDS.split())
    return f"{mood} {bird} {10 + secrets.randbelow(90)}"


def _hashed(token: str) -> str:
    """A copy of the database must not be enough to sit down as someone else."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
