"""The housekeeping."""

from celery import shared_task

from campaigns.evaluation import actions as evaluation
from campaigns.uploads import actions as uploads
from labirynt.backups import keeping


@shared_task
def heartbeat() -> None:
    """That it ran is noted, as for any task, and shows that beat and a worker are both alive."""


@shared_task
def back_up() -> None:
    keeping.keep_up()


@shared_task
def tidy_exports() -> None:
    evaluation.tidy_up()


@shared_task
def finish_uploads() -> None:
    uploads.finish_waiting()
