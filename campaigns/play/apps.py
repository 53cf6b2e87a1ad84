from django.apps import AppConfig


class PlayConfig(AppConfig):
    name = "campaigns.play"

    def ready(self) -> None:
        from campaigns.play.adapter import LabyrinthAdapter
        from campaigns.tables.games import register

        register(LabyrinthAdapter())
