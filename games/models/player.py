from typing import TYPE_CHECKING

from django.conf import settings
from django.db import models
from django.db.models.functions import Lower
from django.utils import timezone

if TYPE_CHECKING:
    from games.models.shared_deal import SharedResult

NAME_LENGTH = 24


class Player(models.Model):
    """A person: the owner of an account, or a guest holding the cookie whose hash is here."""

    name = models.CharField(max_length=NAME_LENGTH)
    name_hidden = models.BooleanField("hide the name on leaderboards", default=False)
    token_hash = models.CharField(max_length=64, unique=True, null=True, blank=True)
    user = models.OneToOneField(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, blank=True)
    preferences = models.TextField(blank=True)  # an account's copy of its settings cookie
    created_at = models.DateTimeField(default=timezone.now)
    # The last time away from any table, as at a lesson. A seat has its own `seen_at`.
    active_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        # Of accounts alone, so that looking for one never walks through the guests of that name.
        indexes = [
            models.Index(Lower("name"), condition=models.Q(user__isnull=False), name="namesakes")
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def public_name(self) -> str:
        return "A player" if self.name_hidden else self.name

    @property
    def counted_results(self) -> "models.QuerySet[SharedResult]":
        """At most one for each shared deal."""
        return self.results.filter(superseded=False)
