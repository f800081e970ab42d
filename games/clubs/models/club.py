from functools import cached_property

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.clubs.scoring.ratings import NEW, Rating
from games.engine.rules import Rules
from games.models import Player
from games.models.game import new_code
from games.models.player import NAME_LENGTH

CLUB_NAME_LENGTH = 40


class Club(models.Model):
    code = models.CharField(max_length=16, unique=True, default=new_code)
    name = models.CharField(max_length=CLUB_NAME_LENGTH)
    stored_rules = models.JSONField()
    level = models.CharField("computer players", max_length=10)
    invitation = models.CharField(max_length=16, unique=True, default=new_code)  # the link's code
    created_at = models.DateTimeField(default=timezone.now)
    form_key = models.CharField(max_length=16, blank=True)  # as a game's

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("club", args=[self.code])

    @cached_property
    def rules(self) -> Rules:
        return Rules.from_stored(self.stored_rules)

    @property
    def current_members(self) -> "models.QuerySet[Member]":
        return self.members.filter(status=Member.Status.CURRENT)

    @cached_property
    def names(self) -> dict[int, str]:
        """Of everyone who has ever been a member, by id."""
        return dict(self.members.values_list("pk", "name"))


class Rated(models.Model):
    mean = models.FloatField(default=NEW.mean)
    deviation = models.FloatField(default=NEW.deviation)
    rated_games = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    @property
    def rating(self) -> Rating:
        return Rating(self.mean, self.deviation, self.rated_games)

    @rating.setter
    def rating(self, rating: Rating) -> None:
        self.mean, self.deviation, self.rated_games = rating


class Member(Rated):
    """The row outlives its player, for the others' results. Its rating is as the season began."""

    class Status(models.TextChoices):
        CURRENT = "current"
        LEFT = "left"
        REMOVED = "removed"
        DELETED = "deleted"

    club = models.ForeignKey(Club, models.CASCADE, related_name="members", db_index=False)
    # None too for someone who plays only with real cards, and whom an organiser has added.
    player = models.ForeignKey(
        Player, models.SET_NULL, null=True, blank=True, related_name="memberships"
    )
    name = models.CharField(max_length=NAME_LENGTH)
    status = models.CharField(max_length=10, choices=Status, default=Status.CURRENT)
    is_organiser = models.BooleanField("organiser", default=False)
    key = models.CharField(max_length=16, default=new_code)  # signed, it makes their personal link
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["club", "player"], name="joined_once")]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("member", args=[self.club.code, self.pk])

    @property
    def is_current(self) -> bool:
        return self.status == self.Status.CURRENT

    @property
    def known_player(self) -> Player:
        """The player of a member who has been found by their player, and so must have one."""
        assert self.player
        return self.player


class MemberClaim(models.Model):
    """Someone says, from another browser, that they are this member."""

    member = models.ForeignKey(Member, models.CASCADE, related_name="claims")
    player = models.ForeignKey(Player, models.CASCADE, related_name="member_claims")
    made_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"{self.player} for {self.member}"

    @property
    def ticket(self) -> int:
        """A number that both ends see, to tell one request from another."""
        return 10 + self.pk % 90
