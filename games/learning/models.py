from typing import NamedTuple

from django.db import models
from django.utils import timezone

from games.models import Player, Review


class Rating(NamedTuple):
    mean: float
    deviation: float


class LessonProgress(models.Model):
    player = models.ForeignKey(Player, models.CASCADE, related_name="lessons", db_index=False)
    lesson = models.CharField(max_length=50)  # its slug
    path = models.TextField(blank=True)  # where to carry on from
    is_finished = models.BooleanField(default=False)  # at any time

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "lesson"], name="one_progress")]

    def __str__(self) -> str:
        return f"{self.player} in {self.lesson}"


class PuzzleRating(models.Model):
    """A puzzle has one from its first try."""

    puzzle = models.CharField(max_length=8, primary_key=True)
    mean = models.FloatField()
    deviation = models.FloatField()

    def __str__(self) -> str:
        return self.puzzle

    @property
    def rating(self) -> Rating:
        return Rating(self.mean, self.deviation)


class PuzzleTry(models.Model):
    """A player's first try at a puzzle. The latest one holds their rating."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="puzzle_tries", db_index=False)
    puzzle = models.CharField(max_length=8)
    answer = models.CharField(max_length=20)
    is_right = models.BooleanField()
    tried_at = models.DateTimeField(default=timezone.now)
    # The puzzle's rating then, so that two players' tries can be merged and rated afresh.
    puzzle_mean = models.FloatField()
    puzzle_deviation = models.FloatField()
    # The player's rating afterwards.
    mean = models.FloatField()
    deviation = models.FloatField()

    class Meta:
        ordering = ["tried_at", "pk"]
        constraints = [models.UniqueConstraint(fields=["player", "puzzle"], name="one_first_try")]

    def __str__(self) -> str:
        return f"{self.player} at {self.puzzle}"

    @property
    def rating(self) -> Rating:
        return Rating(self.mean, self.deviation)


class MistakeTry(models.Model):
    """The latest try at one of a review's mistakes. It belongs to whoever has the review's seat."""

    review = models.ForeignKey(Review, models.CASCADE, related_name="tries", db_index=False)
    index = models.PositiveSmallIntegerField()  # of the move, in the hand's actions
    is_solved = models.BooleanField()
    tried_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["review", "index"], name="one_latest_try")]

    def __str__(self) -> str:
        return f"Move {self.index} of {self.review}"
