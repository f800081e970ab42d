"""A player's finished reviews, and the mistakes in them."""

from typing import NamedTuple

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from games.coach.decision_kinds import Kind, kind_of
from games.coach.review import Verdict
from games.models import Game, HandPlayed, Player, Review

MOST_REVIEWS = 200  # that are read for one page, from the latest back


class Mistake(NamedTuple):
    review: Review
    verdict: Verdict

    @property
    def kind(self) -> Kind:
        hand, verdict = self.review.hand, self.verdict
        return kind_of(hand.game.rules, hand.actions[: verdict.index], verdict.played)


def _played(player: Player) -> QuerySet[HandPlayed]:
    return HandPlayed.objects.filter(
        hand=OuterRef("hand"), seat__player=player, seat__number=OuterRef("seat")
    )


def own(player: Player) -> QuerySet[Review]:
    """The latest first. A hand that a computer played in the player's seat isn't theirs."""
    seated = Review.objects.filter(
        hand__game__seats__player=player, hand__game__seats__number=F("seat"), judged=F("decisions")
    )
    is_one_hand = Q(hand__game__kind__in=Game.SINGLE_HANDS)
    theirs = seated.filter(is_one_hand | Exists(_played(player)))
    return theirs.select_related("hand__game").order_by("-hand__finished_at", "-pk")


def unaided(player: Player) -> QuerySet[Review]:
    """Of hands that count in the statistics, and were played with no hints."""
    return own(player).filter(Exists(_played(player).filter(hinted=False)))


def verdicts_of(review: Review) -> list[Verdict]:
    return [Verdict(**stored) for stored in review.verdicts]


def mistakes_in(review: Review) -> list[Mistake]:
    return [Mistake(review, verdict) for verdict in verdicts_of(review) if verdict.flagged]


def unsolved(player: Player | None) -> list[Mistake]:
    """The newest first; then those that were tried, so that one just seen comes last."""
    if not player:
        return []
    latest = own(player).prefetch_related("tries")[:MOST_REVIEWS]
    tries = {(each.review_id, each.index): each for one in latest for each in one.tries.all()}
    waiting = []
    for mistake in (mistake for review in latest for mistake in mistakes_in(review)):
        tried = tries.get((mistake.review.pk, mistake.verdict.index))
        if not (tried and tried.is_solved):
            waiting.append((tried.tried_at.timestamp() if tried else 0, mistake))
    return [mistake for _, mistake in sorted(waiting, key=lambda pair: pair[0])]
