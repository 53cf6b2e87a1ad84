"""Storing and removing uploads."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.core.files import File
from django.db import transaction
from django.utils import timezone

from campaigns.background import run_later
from campaigns.people.models import Organisation
from campaigns.uploads.models import Upload, folder
from campaigns.uploads.preparing import prepare
from campaigns.uploads.tasks import prepare_upload

INTERRUPTED_AFTER = timedelta(minutes=5)
ORPHANED_AFTER = timedelta(hours=1)
"""A younger file may belong to a transaction that has yet to commit."""


@transaction.atomic
def store(organisation: Organisation, file: "File[Any]", kind: str) -> Upload:
    """Keeps a file that its form field has accepted, to be re-encoded after the commit."""
    upload = Upload.objects.create(organisation=organisation, kind=kind)
    folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    with upload.original_path.open("wb") as original:
        original.writelines(file.chunks())
    run_later(prepare_upload, upload.pk)
    return upload


def discard(upload: Upload) -> None:
    """The files go after the commit, so that a rollback loses nothing."""
    paths = (upload.original_path, upload.path)

    def remove_files() -> None:
        for path in paths:
            path.unlink(missing_ok=True)

    Upload.objects.filter(pk=upload.pk).delete()
    transaction.on_commit(remove_files, robust=True)


def finish_waiting() -> None:
    """For a schedule: re-encodes what a restart interrupted, and removes files with no row."""
    waiting = Upload.objects.filter(status=Upload.Status.WAITING)
    for upload in waiting.filter(created_at__lt=timezone.now() - INTERRUPTED_AFTER):
        prepare(upload.pk)
    _sweep_files()


def _sweep_files() -> None:
    wanted = set()
    for upload in Upload.objects.exclude(status=Upload.Status.FAILED).iterator():
        wanted.add(upload.path)
        if upload.status == Upload.Status.WAITING:
            wanted.add(upload.original_path)
    old = (timezone.now() - ORPHANED_AFTER).timestamp()
    for path in set(folder().glob("*")) - wanted:
        with suppress(FileNotFoundError):
            if path.stat().st_mtime < old:
                path.unlink()
