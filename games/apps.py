from typing import Any

from django.apps import AppConfig
from django.conf import settings
from django.db.models.signals import pre_save


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        pre_save.connect(_unlock_on_new_password, settings.AUTH_USER_MODEL)


def _unlock_on_new_password(sender: Any, instance: Any, **signal: Any) -> None:
    """A signal, since a reset may come by mail, from the admin or from `changepassword`."""
    from axes.utils import reset  # here, since it needs the apps to be loaded

    if sender.objects.filter(pk=instance.pk).exclude(password=instance.password).exists():
        reset(username=instance.username)
