from django.apps import AppConfig


class SideGamesConfig(AppConfig):
    name = "campaigns.sidegames"

    def ready(self) -> None:
        from campaigns.sidegames.adapter import SideGameAdapter
        from campaigns.sidegames.shelf import GAMES
        from campaigns.tables.games import register

        for game in GAMES.values():
            register(SideGameAdapter(game))
