"""Limits on how often things may be done. docs/hosting.md lists them."""

from datetime import UTC, datetime
from typing import NamedTuple

from django.conf import settings
from django.db import transaction
from django.db.models import F
from django.utils import timezone
from django.utils.crypto import salted_hmac

from games.models import Allowance
from games.services.errors import TooMany

MINUTE, HOUR = 60, 3600


class Limit(NamedTuple):
    what: str
    times: int
    seconds: int = HOUR


# For each address, which a whole family or a club may share.
GAMES = Limit("new games", 600)
GUESTS = Limit("new players", 500)
ACCOUNTS = Limit("tries at making an account", 40)
RULE_SETS = Limit("sets of rules saved", 200)
CLUBS = Limit("new clubs, events and card nights", 60)
JOINS = Limit("requests for a seat or a membership", 600)
SIGN_INS = Limit("sign-ins", 120)
RESETS = Limit("password resets", 10)
DOWNLOADS = Limit("downloads of data", 30)
HINTS = Limit("hints", 120, MINUTE)
REVIEWS = Limit("steps of review", 120, MINUTE)


def count_use(limit: Limit, who: str) -> None:
    """Count one use, or raise TooMany."""
    now = timezone.now()
    ends = (int(now.timestamp()) // limit.seconds + 1) * limit.seconds
    key = salted_hmac("limits", f"{limit.what} {who} {ends}", algorithm="sha256").hexdigest()
    room = Allowance.objects.filter(key=key, used__lt=limit.times * settings.LIMIT_SCALE)
    if room.update(used=F("used") + 1):
        return
    with transaction.atomic():
        Allowance.objects.filter(ends_at__lt=now).delete()
        fresh = Allowance(key=key, ends_at=datetime.fromtimestamp(ends, UTC))
        Allowance.objects.bulk_create([fresh], ignore_conflicts=True)
        if room.update(used=F("used") + 1):
            return
    wait = ends - int(now.timestamp())
    when = f"{wait // MINUTE + 1} minutes" if wait > MINUTE else "a minute"
    raise TooMany(
        f"There have been a great many {limit.what} from your network. Please try again in {when}.",
        wait,
    )
