from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "games.clubs"

    def ready(self) -> None:
        # Importing connects their receivers.
        from games.clubs import player_data, receivers  # noqa: F401
