from threading import Event, current_thread

from celery import shared_task
from django.db import transaction

from campaigns.core.background import is_done_within, run_later

ran = []
finished = Event()


@shared_task
def note(word):
    if word == "fail":
        raise ValueError(word)
    ran.append((word, current_thread().name))
    finished.set()


def test_a_task_runs_off_the_request_after_commit_and_outlives_a_failed_one(
    transactional_db, settings, caplog
):
    settings.REDIS_URL = ""
    with transaction.atomic():
        run_later(note, "rolled back")
        transaction.set_rollback(True)
    run_later(note, "fail")
    run_later(note, "kept")
    assert finished.wait(60)
    assert ran == [("kept", "background_0")]
    assert "note failed" in caplog.text


@shared_task
def wait_for(event):
    event.wait(60)


@shared_task
def announce(event):
    event.set()


def test_a_slow_task_holds_up_no_other_kind(transactional_db, settings):
    settings.REDIS_URL = ""
    released, announced = Event(), Event()
    run_later(wait_for, released)
    run_later(announce, announced)
    assert announced.wait(30)
    assert not is_done_within(0.1)
    released.set()
    assert is_done_within(60)
