from django.db import models

NAME_LENGTH = 24


class Player(models.Model):
    """A person. A guest is whoever holds the cookie whose hash is stored here."""

    name = models.CharField(max_length=NAME_LENGTH)
    token_hash = models.CharField(max_length=64, unique=True, null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name
