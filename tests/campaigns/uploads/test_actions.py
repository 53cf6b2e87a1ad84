from datetime import timedelta

import pytest
import time_machine
from django.db import transaction
from django.utils import timezone

from campaigns.uploads import actions, photos
from campaigns.uploads.models import Upload, folder
from campaigns.uploads.tasks import prepare_upload
from tests.campaigns.uploads.samples import encoded, halves, sent
from tests.services import wait_for

PHOTO = encoded(halves())


def store(world):
    return actions.store(world.organisation, sent(PHOTO), "photo")


def statuses():
    return list(Upload.objects.order_by("pk").values_list("status", flat=True))


def test_storing_queues_the_task(committed_world):
    upload = store(committed_world)
    wait_for(lambda: not upload.original_path.exists())
    assert (statuses(), list(folder().iterdir())) == (["ready"], [upload.path])


def test_a_task_that_is_delivered_twice_changes_nothing(prepared):
    upload = prepared(PHOTO)
    prepare_upload(upload.pk)
    assert (statuses(), list(folder().iterdir())) == (["ready"], [upload.path])


def test_discarding_removes_the_row_and_files(world, prepared, django_capture_on_commit_callbacks):
    uploads = [prepared(PHOTO), store(world)]
    with django_capture_on_commit_callbacks(execute=True):
        for upload in uploads:
            actions.discard(upload)
    prepare_upload(uploads[1].pk)
    assert (statuses(), list(folder().iterdir())) == ([], [])


def test_a_discard_that_is_rolled_back_keeps_the_file(prepared, django_capture_on_commit_callbacks):
    upload = prepared(PHOTO)
    with django_capture_on_commit_callbacks(execute=True), transaction.atomic():
        actions.discard(upload)
        transaction.set_rollback(True)
    assert (statuses(), upload.path.exists()) == (["ready"], True)


def test_an_upload_discarded_while_it_is_prepared_leaves_no_file(world, monkeypatch):
    upload, convert = store(world), photos.convert
    monkeypatch.setattr(photos, "convert", lambda *both: (actions.discard(upload), convert(*both)))
    prepare_upload(upload.pk)
    assert list(folder().iterdir()) == []


def test_the_schedule_finishes_what_was_interrupted_and_sweeps_old_orphans(world):
    upload = store(world)
    orphan = folder() / "nobodys.jpg"
    orphan.write_bytes(PHOTO)
    actions.finish_waiting()
    assert (statuses(), orphan.exists()) == (["waiting"], True)
    with time_machine.travel(timezone.now() + timedelta(hours=2)):
        actions.finish_waiting()
    assert (statuses(), list(folder().iterdir())) == (["ready"], [upload.path])


def test_a_file_that_stops_the_process_is_given_up_after_three_attempts(world, monkeypatch):
    def stop(*_):
        raise SystemExit

    upload = store(world)
    monkeypatch.setattr(photos, "convert", stop)
    for _ in range(3):
        with pytest.raises(SystemExit):
            prepare_upload(upload.pk)
    prepare_upload(upload.pk)
    assert (statuses(), list(folder().iterdir())) == (["failed"], [])
