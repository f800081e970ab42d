from django.db import models
from django.utils import timezone


class HealthCheck(models.Model):
    """One row, rewritten to prove that the database takes writes."""

    checked_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.checked_at.isoformat()

    @classmethod
    def write(cls) -> None:
        cls.objects.update_or_create(pk=1, defaults={"checked_at": timezone.now()})
