"""Hands slow work to Celery, or to a thread where there is no broker."""

import logging
from concurrent.futures import ThreadPoolExecutor, wait
from typing import TYPE_CHECKING, Any

from django.conf import settings
from django.db import connections, transaction
from kombu.exceptions import OperationalError

if TYPE_CHECKING:
    from celery import Task

logger = logging.getLogger(__name__)
_threads: dict[str, ThreadPoolExecutor] = {}


def run_later(task: "Task[Any, Any]", *arguments: Any) -> None:
    """Starts the task once the transaction commits. The request never waits for the broker."""
    transaction.on_commit(lambda: _thread_for(task.name).submit(_dispatch, task, arguments))


def is_done_within(seconds: float) -> bool:
    """Waits up to `seconds` for the queued tasks, and says whether they all finished."""
    ends = [thread.submit(lambda: None) for thread in list(_threads.values())]
    return not wait(ends, seconds).not_done


def _thread_for(kind: str) -> ThreadPoolExecutor:
    """Returns this task's own thread, so that no e-mail waits behind an export."""
    return _threads.setdefault(kind, ThreadPoolExecutor(1, "background"))


def _dispatch(task: "Task[Any, Any]", arguments: tuple[Any, ...]) -> None:
    try:
        if not (settings.REDIS_URL and _reached_broker(task, arguments)):
            task(*arguments)
    except Exception:
        logger.exception("The task %s failed.", task.name)
    finally:
        connections.close_all()


def _reached_broker(task: "Task[Any, Any]", arguments: tuple[Any, ...]) -> bool:
    try:
        task.apply_async(arguments)
    except OperationalError:
        logger.warning("The broker is down, so %s runs in the web process.", task.name)
        return False
    return True
