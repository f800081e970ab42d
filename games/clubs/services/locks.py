from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.clubs.models import Club
from games.services.errors import Refused


@contextmanager
def locked_club(club_id: int) -> Iterator[Club]:
    """Yield the club afresh and locked."""
    with transaction.atomic():
        if not (club := Club.objects.select_for_update(no_key=True).filter(pk=club_id).first()):
            raise Refused("This club has been deleted.")
        yield club
