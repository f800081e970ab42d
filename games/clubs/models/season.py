from django.db import models
from django.utils import timezone

from games.clubs.models.club import Club, Member, Rated


class Season(models.Model):
    """A club always has one that is open. A closed one never changes."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="seasons", db_index=False)
    number = models.PositiveIntegerField(default=1)
    began_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True, blank=True)
    # Derived from its results, as placings are: two members' ids, their games and their wins.
    best_partnerships = models.JSONField(default=list, blank=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "number"], name="season_once")]

    def __str__(self) -> str:
        return f"Season {self.number}"


class Placing(Rated):
    """A member's line in a season's standings. It is derived from the season's results."""

    season = models.ForeignKey(Season, models.CASCADE, related_name="placings", db_index=False)
    member = models.ForeignKey(Member, models.CASCADE, related_name="placings")
    games = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    points = models.BigIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["season", "member"], name="placed_once")]

    def __str__(self) -> str:
        return f"{self.member} in {self.season}"
