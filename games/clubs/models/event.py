from functools import cached_property

from django.db import models
from django.urls import reverse

from games import daily_clock
from games.clubs.models.club import Club
from games.engine.rules import Rules
from games.models import SharedDeal
from games.models.game import new_code


class Event(models.Model):
    """A duplicate event: a club's or, with none, the site's own for a week."""

    code = models.CharField(max_length=16, unique=True, default=new_code)
    club = models.ForeignKey(Club, models.CASCADE, null=True, blank=True, related_name="events")
    stored_rules = models.JSONField()
    board_count = models.PositiveSmallIntegerField("boards")
    last_day = models.DateField("closing day")
    form_key = models.CharField(max_length=16, blank=True)  # as a game's

    class Meta:
        verbose_name = "duplicate event"
        constraints = [
            models.UniqueConstraint(
                fields=["last_day"], condition=models.Q(club=None), name="one_event_a_week"
            )
        ]

    def __str__(self) -> str:
        return f"Duplicate, closing {self.last_day.day} {self.last_day:%B %Y}"

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.code]) if self.pk else reverse("duplicate")

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_stored(self.stored_rules)

    @property
    def is_open(self) -> bool:
        """Boards that have been begun can be finished for an hour after the closing day."""
        return daily_clock.is_open(self.last_day)

    @property
    def takes_new_tries(self) -> bool:
        return daily_clock.today() <= self.last_day


class Board(models.Model):
    """It is dealt when the first player reaches it."""

    deal = models.OneToOneField(SharedDeal, models.CASCADE, primary_key=True)
    event = models.ForeignKey(Event, models.CASCADE, related_name="boards", db_index=False)
    number = models.PositiveSmallIntegerField()
    computer_scores = models.JSONField()  # by level
    computer_actions = models.JSONField()
    # Those of players since deleted stay in the field, so that no one's points or rank change.
    former_scores = models.JSONField(default=dict, blank=True)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["event", "number"], name="board_once")]

    def __str__(self) -> str:
        return f"Board {self.number}"

    def get_absolute_url(self) -> str:
        return reverse("board", args=[self.pk])
