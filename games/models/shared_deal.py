from functools import cached_property

from django.db import models
from django.utils import timezone

from games import daily_clock
from games.engine.rules import Rules
from games.models.game import Game
from games.models.hand import Dealt
from games.models.player import Player


class SharedDeal(Dealt):
    """Cards that many people play, each from the same seat: a Daily Deal, or a duplicate board."""

    SEAT = 0  # the player's
    LEVEL = "sharp"  # of the computer players in the others

    day = models.DateField(null=True, blank=True, unique=True)  # if it is a Daily Deal
    last_day = models.DateField()  # on which a try that counts can be begun
    stored_rules = models.JSONField()
    par = models.IntegerField()  # what Sharp scored in the player's seat
    version = models.PositiveIntegerField(default=0)  # goes up when its results may have changed

    def __str__(self) -> str:
        return self.day.isoformat() if self.day else f"Board {self.pk}"

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_stored(self.stored_rules)

    @property
    def is_open(self) -> bool:
        """Whether a try can still count, so that the cards are a secret."""
        return daily_clock.is_open(self.last_day)


class SharedReply(models.Model):
    """What the computer players did after certain moves, so that they always will."""

    deal = models.ForeignKey(SharedDeal, models.CASCADE, related_name="replies", db_index=False)
    after = models.CharField(max_length=64)  # the hash of those moves
    actions = models.JSONField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "after"], name="one_reply")]

    def __str__(self) -> str:
        return ", ".join(self.actions)


RANKED = models.Q(score__isnull=False, hidden=False)
BEST_FIRST = ("-score", "id")


class SharedResult(models.Model):
    """A player's first try of a shared deal. It has a score once it is finished in time."""

    deal = models.ForeignKey(SharedDeal, models.CASCADE, related_name="results", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="results")
    game = models.OneToOneField(Game, models.PROTECT, related_name="result")
    started_at = models.DateTimeField(default=timezone.now)
    score = models.IntegerField(null=True, blank=True)
    bid = models.PositiveSmallIntegerField(default=0)  # the player's highest; 0 for none
    signed_in = models.BooleanField(default=False)  # a copy, so that an index can hold it
    hidden = models.BooleanField("hide the result", default=False)
    # Signing in can give a player two scores on a closed deal, whose leaderboard must not change.
    # The one finished later stays on it with this mark, and is not shown as their own.
    superseded = models.BooleanField(default=False)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "deal"],
                condition=models.Q(superseded=False),
                name="one_result_a_deal",
            )
        ]
        indexes = [
            models.Index(fields=["deal", *BEST_FIRST], condition=RANKED, name="leaderboard"),
            models.Index(
                fields=["deal", *BEST_FIRST],
                condition=RANKED & models.Q(signed_in=True),
                name="signed_in_leaderboard",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.player} on {self.deal}"

    @property
    def is_ranked(self) -> bool:
        return self.score is not None and not self.hidden


class SharedCount(models.Model):
    """How many ranked results have one score or one bid. Ranks come from these, not from a scan."""

    class Of(models.TextChoices):
        SCORE = "score"
        SIGNED_IN_SCORE = "signed-in"
        BID = "bid"

    deal = models.ForeignKey(SharedDeal, models.CASCADE, related_name="counts", db_index=False)
    of = models.CharField(max_length=10, choices=Of)
    value = models.IntegerField()
    players = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["deal", "of", "value"], name="one_count")]

    def __str__(self) -> str:
        return f"{self.players} with {self.of} {self.value}"
