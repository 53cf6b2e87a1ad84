"""The hourly housekeeping."""

from celery import shared_task

from campaigns.evaluation import actions as evaluation
from campaigns.uploads import actions as uploads


@shared_task
def tidy_exports() -> None:
    evaluation.tidy_up()


@shared_task
def finish_uploads() -> None:
    uploads.finish_waiting()
