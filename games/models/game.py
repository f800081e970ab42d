import secrets
from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.engine.rules import Rules
from games.engine.standing import Standing
from games.models.player import NAME_LENGTH, Player

_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"  # none that look alike


def new_code() -> str:
    """79 random bits, in letters that survive being texted, retyped or read aloud."""
    return "".join(secrets.choice(_CODE_LETTERS) for _ in range(16))


class Game(models.Model):
    class Status(models.TextChoices):
        PLAYING = "playing"
        OVER = "over"

    code = models.CharField(max_length=16, unique=True, default=new_code)
    # Every field of the rules, so that changing a preset never rewrites history.
    stored_rules = models.JSONField()
    preset = models.CharField("game", max_length=20)
    level = models.CharField(max_length=10)
    status = models.CharField(max_length=10, choices=Status, default=Status.PLAYING)
    hand_number = models.PositiveIntegerField("hands dealt", default=0)
    stored_standing = models.JSONField()  # after the last finished hand
    winners = models.JSONField(default=list)  # sides
    created_at = models.DateTimeField(auto_now_add=True)
    played_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.code

    def get_absolute_url(self) -> str:
        return reverse("table", args=[self.code])

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_stored(self.stored_rules)

    @property
    def standing(self) -> Standing:
        return Standing.from_stored(self.stored_standing)

    @property
    def is_over(self) -> bool:
        return self.status == self.Status.OVER

    @cached_property
    def seating(self) -> list["Seat"]:
        return sorted(self.seats.all(), key=lambda seat: seat.number)

    def seat_of(self, player: Player | None) -> "Seat | None":
        return next((s for s in self.seating if player and s.player_id == player.pk), None)


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    player = models.ForeignKey(Player, models.SET_NULL, related_name="seats", null=True, blank=True)
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="one_player_to_a_seat"),
            models.UniqueConstraint(fields=["game", "player"], name="one_seat_to_a_player"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def computer_plays(self) -> bool:
        return self.player_id is None
