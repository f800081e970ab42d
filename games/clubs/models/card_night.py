from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.clubs.models.club import Club
from games.engine.rules import Rules


class CardNight(models.Model):
    club = models.ForeignKey(Club, models.CASCADE, related_name="nights")
    day = models.DateField(default=timezone.localdate)
    stored_rules = models.JSONField()  # the club's, with a round's number of hands as the length
    is_online = models.BooleanField("online")
    has_fixed_pairs = models.BooleanField("fixed pairs")
    present = models.JSONField()  # the ids of the members who are in the next round's draw
    pairs = models.JSONField(default=list, blank=True)  # the fixed ones
    is_over = models.BooleanField("over", default=False)

    def __str__(self) -> str:
        return f"Card night, {self.day.day} {self.day:%B %Y}"

    def get_absolute_url(self) -> str:
        return reverse("night", args=[self.club.code, self.pk])

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_stored(self.stored_rules)


class Round(models.Model):
    night = models.ForeignKey(CardNight, models.CASCADE, related_name="rounds", db_index=False)
    number = models.PositiveSmallIntegerField()
    sitting_out = models.JSONField()  # members' ids

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["night", "number"], name="drawn_once")]

    def __str__(self) -> str:
        return f"Round {self.number}"
