import pytest

from benchmarks.live.installation import Installation
from tests.browser.conftest import browsers, chromium, chromium_path
from tests.labirynt.faults.disk import small_disk
from tests.services import require_postgres, started_postgres

__all__ = ["browsers", "chromium", "chromium_path"]


@pytest.fixture
def laptop(tmp_path):
    return Installation(tmp_path / "data")


@pytest.fixture
def postgres():
    require_postgres()
    with started_postgres() as server:
        yield server


@pytest.fixture
def hosted(tmp_path, postgres, redis):
    return Installation(tmp_path / "data", {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url})


@pytest.fixture
def disk(tmp_path):
    with small_disk(tmp_path) as disk:
        yield disk
