from importlib import import_module

from django.apps import AppConfig


class SiteConfig(AppConfig):
    name = "labirynt"

    def ready(self) -> None:
        import_module("labirynt.celery")
