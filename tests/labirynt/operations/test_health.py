import threading
from datetime import timedelta

import time_machine
from django.utils import timezone

from labirynt import tasks
from labirynt.operations import health


def report(client):
    answer = client.get("/healthz")
    return answer.status_code, *answer.json().items()


def says(code, status, database="ok", channel_layer="ok", worker="ok"):
    parts = {"database": database, "channel_layer": channel_layer, "worker": worker}
    return code, ("status", status), *parts.items()


def test_a_laptop_needs_only_its_database(db, client):
    assert report(client) == says(200, "ok")


def test_without_redis_or_a_worker_the_site_is_still_up(db, client, settings, closed):
    settings.REDIS_URL = f"redis://{closed}/0"
    assert report(client) == says(200, "degraded", channel_layer="down", worker="down")
    tasks.heartbeat()
    assert report(client) == says(200, "degraded", channel_layer="down")
    with time_machine.travel(timezone.now() + health.SILENCE + timedelta(seconds=1)):
        assert report(client) == says(200, "degraded", channel_layer="down", worker="down")


def test_a_silent_database_is_given_up_on_and_holds_one_thread(client, monkeypatch):
    wakes, asked = threading.Event(), []
    silent = health._Probe(lambda: asked.append(1) or wakes.wait())
    monkeypatch.setattr(health, "_DATABASE", silent)
    with monkeypatch.context() as hurried:
        hurried.setattr(health, "PATIENCE", 0.05)
        for _ in range(3):
            assert report(client)[:3] == says(503, "down", database="down")[:3]
    assert asked == [1]
    wakes.set()
    assert report(client) == says(200, "ok")
