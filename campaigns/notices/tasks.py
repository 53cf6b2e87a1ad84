"""The background task that sends notices."""

from celery import shared_task

from campaigns.notices.actions import sending


@shared_task
def send_notices() -> None:
    sending.send_due()
