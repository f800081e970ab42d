from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.rules import Rules
from games.models.game import is_code, new_code
from games.models.player import Player

TITLE_LENGTH = 40


class RuleSet(models.Model):
    """Rules that a player has named. Anyone who has the code may read, play or copy them."""

    code = models.CharField(max_length=16, unique=True, default=new_code)
    player = models.ForeignKey(Player, models.CASCADE, related_name="rule_sets")
    title = models.CharField(max_length=TITLE_LENGTH)
    stored_rules = models.JSONField()
    saved_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("rule-set", args=[self.code])

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_stored(self.stored_rules)

    @classmethod
    def find(cls, code: str) -> "RuleSet | None":
        return cls.objects.filter(code=code).first() if is_code(code) else None

    @classmethod
    def of(cls, player: Player | None) -> list["RuleSet"]:
        return list(player.rule_sets.all()) if player else []
