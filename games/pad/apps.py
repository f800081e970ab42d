from django.apps import AppConfig


class PadConfig(AppConfig):
    name = "games.pad"
    verbose_name = "Score pads"

    def ready(self) -> None:
        from games.pad import player_data  # noqa: F401  importing connects its receivers
