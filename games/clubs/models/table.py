from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.clubs.models.card_night import Round
from games.clubs.models.club import Club
from games.clubs.models.season import Season
from games.clubs.scoring.ranks import is_a_win
from games.models import Game
from games.pad.models import Pad

COUNTED = models.Q(season__isnull=False, is_struck=False)
AS_FINISHED = ("finished_at", "pk")


class Table(models.Model):
    """One of a club's games, online or on a pad. Its result is a copy, which outlives either."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="tables", db_index=False)
    game = models.OneToOneField(Game, models.SET_NULL, null=True, blank=True)
    pad = models.OneToOneField(Pad, models.SET_NULL, null=True, blank=True)
    round = models.ForeignKey(Round, models.CASCADE, null=True, blank=True, related_name="tables")
    title = models.CharField(max_length=60)  # the rules, in brief
    level = models.CharField(max_length=10, blank=True)  # of any computer players; "" for a pad
    # For each side, its members' ids. None is a computer player or, on a pad, a visitor.
    sides = models.JSONField(default=list)
    points = models.JSONField(default=list)  # each side's so far, as shown; or its gain in chips
    hands = models.PositiveIntegerField(default=0)
    winners = models.JSONField(default=list)  # sides
    played_at = models.DateTimeField(default=timezone.now)
    # These two are set while it has winners.
    finished_at = models.DateTimeField(null=True, blank=True)
    season = models.ForeignKey(
        Season, models.CASCADE, null=True, blank=True, related_name="results", db_index=False
    )
    # So that a game keeps its place in the ratings if a correction reopens it for a while.
    first_finished_at = models.DateTimeField(null=True, blank=True)
    is_struck = models.BooleanField("struck out", default=False)

    class Meta:
        indexes = [
            models.Index(fields=["club", "finished_at"], name="club_results"),
            models.Index(fields=["season", "finished_at"], name="season_results"),
        ]

    def __str__(self) -> str:
        return self.title

    @property
    def link(self) -> str:
        if self.pad:
            return self.pad.get_absolute_url()
        return reverse("table", args=[self.game.code]) if self.game else ""

    @property
    def member_ids(self) -> list[int]:
        return [member for side in self.sides for member in side if member]

    def was_won_by(self, side: int) -> bool:
        return is_a_win(side, self.winners, len(self.sides))
