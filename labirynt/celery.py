"""The Celery application."""

import os
from typing import Any

from celery import Celery, Task, beat, signals
from celery.exceptions import WorkerLostError

from campaigns.core import clock
from labirynt import folder
from labirynt.operations import outcomes
from labirynt.schedule import LONG_AGO

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "labirynt.settings")

RELEASED_MODULE_NAMES = {
    "campaigns.reminders.tasks": "campaigns.week.tasks",
}
"""Modules of tasks that have moved, and the name that each was first released under."""


class Application(Celery):
    def gen_task_name(self, name: str, module: str) -> str:
        """Names a task as it was released. The queue and the recorded outcomes hold that name."""
        return super().gen_task_name(name, RELEASED_MODULE_NAMES.get(module, module))


class RecordedTask(Task):  # type: ignore[type-arg]
    """Notes how each run ended, whether a worker called it or the web process."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        folder.adopt_restored_keys()
        with outcomes.recording_outcome(self.name):
            return super().__call__(*args, **kwargs)


class Scheduler(beat.Scheduler):
    """Runs everything again when the clock is set back. Celery's would wait for it to catch up."""

    def tick(self, *args: Any, **kwargs: Any) -> Any:
        for entry in self.schedule.values():
            if entry.last_run_at and clock.is_in_future(entry.last_run_at):
                entry.last_run_at = LONG_AGO
                self.populate_heap()
        return super().tick(*args, **kwargs)


@signals.task_failure.connect
def _note_lost_process(sender: Any, exception: BaseException, **_: Any) -> None:
    """Records a task as failed when its process was killed, as for using too much memory."""
    if isinstance(exception, WorkerLostError):
        outcomes.note_failure(sender.name, WorkerLostError.__name__)


@signals.setup_logging.connect
def _keep_our_logging(**_: Any) -> None:
    """Stops Celery from installing its own log handlers, which it does if nothing listens."""


app = Application("labirynt", task_cls=RecordedTask)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
# Requests run in many threads, and `shared_task` must find this application in each.
app.set_default()
