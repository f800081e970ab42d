"""Hints and reviews. They run one at a time in each process, so that moves aren't slowed."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict

from django.db.models import F

from games.bots.search import warm_up
from games.coach import hints, review
from games.engine.playable_hand import View
from games.models import Hand, Review, Seat
from games.services.errors import Refused, TooMany

DECISIONS_A_STEP = 3
LOCK_TIMEOUT = 0.25  # seconds; a request that waits is holding one of the server's few threads

_coach_lock = threading.Lock()


@contextmanager
def _one_at_a_time() -> Iterator[None]:
    """Raise TooMany if the coach stays busy with someone else."""
    warm_up.check_ready()
    if not _coach_lock.acquire(timeout=LOCK_TIMEOUT):
        raise TooMany("The coach is helping someone else. Please ask again in a moment.", 1)
    try:
        yield
    finally:
        _coach_lock.release()


def give_hint(*, hand: Hand, seat: Seat) -> tuple[View, hints.Hint]:
    game, view = hand.game, hand.replay().view(seat.number)
    if not game.is_coached:
        where = "unless the host allows them" if game.with_friends else "in a first try that counts"
        raise Refused(f"Hints are off {where}.")
    if not view.on_turn:
        raise Refused("Ask for a hint when it is your turn.")
    with _one_at_a_time():
        given = hints.hint(view, [each.name for each in game.seating])
    Hand.objects.filter(pk=hand.pk).update(hinted=F("hinted").bitor(1 << seat.number))
    return view, given


def review_further(*, hand: Hand, seat: int, steps: int = DECISIONS_A_STEP) -> Review:
    """Judge a few more decisions of a finished hand. Two tabs that both do so agree."""
    decisions = list(review.decisions(hand.replay(hand.own_moves_end(seat)), seat))
    kept, _ = hand.reviews.get_or_create(seat=seat, defaults={"decisions": len(decisions)})
    if due := decisions[kept.judged : kept.judged + steps]:
        with _one_at_a_time():
            verdicts = kept.verdicts + [asdict(review.judge(*each)) for each in due]
        unchanged = hand.reviews.filter(pk=kept.pk, judged=kept.judged)
        unchanged.update(verdicts=verdicts, judged=len(verdicts))
        kept.refresh_from_db()
    return kept
