from django.apps import AppConfig
from django.utils.module_loading import autodiscover_modules


class OversightConfig(AppConfig):
    name = "campaigns.oversight"

    def ready(self) -> None:
        autodiscover_modules("uses")
