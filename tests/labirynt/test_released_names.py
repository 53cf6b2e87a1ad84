"""Dotted names that 0.1.0 stored in its queue, its tasks' outcomes and its sessions."""

from django.contrib.auth import get_user
from django.utils.module_loading import autodiscover_modules

from campaigns.accounts.actions.staff import found_organisation
from labirynt.celery import app

# Without `prepare_upload`: the hourly `finish_uploads` does what a queued one would have done.
# Without the planner's two: its advice is worked out in the request.
TASKS = {
    "campaigns.accounts": "forget_expired send_invitation send_reset",
    "campaigns.evaluation": "build_workbook build_zip",
    "campaigns.privacy": "enforce_retention",
    "campaigns.week": "forget_lapsed_sharing send_due_mail send_questions",
    "labirynt": "back_up finish_uploads heartbeat tidy_exports",
}


def test_every_released_task_keeps_its_name():
    autodiscover_modules("tasks")
    released = {f"{home}.tasks.{name}" for home, names in TASKS.items() for name in names.split()}
    assert released - app.tasks.keys() == set()


def test_a_session_that_names_the_released_backend_stays_signed_in(db, client):
    staff = found_organisation("F", founder="Ewa", email="ewa@example.org", password=None)
    client.force_login(staff, "campaigns.accounts.backend.StaffBackend")
    assert get_user(client) == staff
