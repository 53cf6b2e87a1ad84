"""What runs regularly: under `celery beat` where there is a broker, and else in the server."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from celery import current_app
from django.conf import settings
from django.db import connections
from django.utils.module_loading import autodiscover_modules

logger = logging.getLogger(__name__)

HEARTBEAT = "labirynt.tasks.heartbeat"
LONG_AGO = datetime(2000, 1, 1, tzinfo=UTC)


def _every(minutes: int, task: str) -> dict[str, Any]:
    return {
        "task": task,
        "schedule": minutes * 60,
        # So beat starts with every task due, and no restart can put one off.
        "last_run_at": LONG_AGO,
        # Runs that no worker took expire, so that they do not pile up while it is down.
        "options": {"expires": minutes * 60},
    }


# A task's name outlives a move of its module: see RELEASED_MODULE_NAMES in celery.py.
SCHEDULE: dict[str, dict[str, Any]] = {
    "heartbeat": _every(1, HEARTBEAT),
    "back-up": _every(60, "labirynt.tasks.back_up"),
    "send-due-mail": _every(5, "campaigns.week.tasks.send_due_mail"),
    "send-notices": _every(2, "campaigns.notices.tasks.send_notices"),
    "forget-lapsed-sharing": _every(5, "campaigns.week.tasks.forget_lapsed_sharing"),
    "forget-expired-sign-ins": _every(60, "campaigns.accounts.tasks.forget_expired"),
    "enforce-retention": _every(60, "campaigns.privacy.tasks.enforce_retention"),
    "empty-database-log": _every(1, "campaigns.privacy.tasks.empty_database_log"),
    "tidy-exports": _every(60, "labirynt.tasks.tidy_exports"),
    "forget-unused-addresses": _every(60, "labirynt.tasks.forget_unused_addresses"),
    "finish-uploads": _every(60, "labirynt.tasks.finish_uploads"),
}


@contextmanager
def running() -> Iterator[None]:
    """Without Redis, runs the scheduled tasks in threads until the block ends.

    Each runs at once, since a laptop is seldom on for long, and then at its interval. Each has a
    daemon thread, so a slow one holds up neither the others nor the shutdown.
    """
    stopped = threading.Event()
    if not settings.REDIS_URL:
        autodiscover_modules("tasks")
        for name, entry in settings.CELERY_BEAT_SCHEDULE.items():
            arguments = (entry["task"], entry["schedule"], stopped)
            threading.Thread(target=_repeat, args=arguments, name=name, daemon=True).start()
    try:
        yield
    finally:
        stopped.set()


def _repeat(task: str, seconds: float, stopped: threading.Event) -> None:
    while not stopped.is_set():
        try:
            current_app.tasks[task]()
        except Exception:
            logger.exception("The task %s failed.", task)
        finally:
            connections.close_all()
        stopped.wait(seconds)
