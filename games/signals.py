"""Django signal handlers."""

from typing import Any

from axes.utils import reset
from django.conf import settings
from django.db.models.signals import pre_save
from django.dispatch import receiver


@receiver(pre_save, sender=settings.AUTH_USER_MODEL)
def unlock_on_new_password(sender: Any, instance: Any, **signal: Any) -> None:
    """A signal, since a reset may come by mail, from the admin or from `changepassword`."""
    if sender.objects.filter(pk=instance.pk).exclude(password=instance.password).exists():
        reset(username=instance.username)
