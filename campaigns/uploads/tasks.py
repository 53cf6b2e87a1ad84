from celery import shared_task

from campaigns.uploads import preparing


@shared_task
def prepare_upload(upload_id: int) -> None:
    preparing.prepare(upload_id)
