from django.apps import AppConfig


class LearningConfig(AppConfig):
    name = "games.learning"

    def ready(self) -> None:
        from games.learning import player_data  # noqa: F401  importing connects its receivers
