from celery import shared_task

from campaigns.privacy import files, retention


@shared_task
def enforce_retention() -> None:
    retention.enforce()
    files.empty_log()
