import os

import pytest
from django.conf import settings
from django.utils import timezone, translation

from tests.services import celery_worker_on_redis
from tests.world import World

__all__ = ["celery_worker_on_redis"]


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    """Under CI everything is installed, so a skipped test means that something is broken."""
    report = yield
    if report.skipped and os.environ.get("CI") and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"Skipped under CI: {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session")
def django_db_modify_db_settings(request):
    """Each worker has a data folder of its own, so only PostgreSQL needs a name for each."""
    if "postgresql" in settings.DATABASES["default"]["ENGINE"]:
        request.getfixturevalue("django_db_modify_db_settings_parallel_suffix")


@pytest.fixture(autouse=True)
def _plain_locale():
    """A view leaves its visitor's language and time zone active."""
    yield
    translation.deactivate()
    timezone.deactivate()


@pytest.fixture
def world(db):
    return World()


@pytest.fixture
def committed_world(transactional_db):
    """For tests in which another thread or process must see the rows."""
    return World()
