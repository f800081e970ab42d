from django.db import models


class Allowance(models.Model):
    """How much of a limit has been used. It is in the database so that all servers share it."""

    key = models.CharField(max_length=64, primary_key=True)  # a hash of what, who and when
    used = models.PositiveIntegerField(default=0)
    ends_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key
