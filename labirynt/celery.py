"""The Celery application, for `celery -A labirynt.celery worker`."""

import os

from celery import Celery

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "labirynt.settings")

app = Celery("labirynt")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Requests run in many threads, and `shared_task` must find this application in each.
app.set_default()
