from itertools import count

import psycopg
import pytest

from labirynt.backups import encryption
from tests.labirynt.backups.installation import Installation
from tests.services import require_postgres, started_postgres

_numbers = count(1)


@pytest.fixture(autouse=True)
def _cheap_encryption(monkeypatch):
    monkeypatch.setattr(encryption, "WORK", 4)


@pytest.fixture(scope="session")
def postgres():
    require_postgres()
    with started_postgres() as server:
        yield server


@pytest.fixture
def install(request, tmp_path, django_db_blocker):
    def install(engine="sqlite", version="first", **settings):
        name, url = f"installation{next(_numbers)}", ""
        if engine == "postgresql":
            url = request.getfixturevalue("postgres").url
            with psycopg.connect(url, autocommit=True) as server:
                server.execute(f"CREATE DATABASE {name}")
            url = url.removesuffix("postgres") + name
        return Installation(tmp_path / name, url, version, **settings)

    with django_db_blocker.unblock():
        yield install


@pytest.fixture(
    params=["sqlite", pytest.param("postgresql", marks=[pytest.mark.services, pytest.mark.long])]
)
def engine(request):
    return request.param


@pytest.fixture
def backup(install, tmp_path):
    """Of the first version, with one note."""
    install().with_notes("saved").run("backup", tmp_path / "saved.tar.gz")
    return tmp_path / "saved.tar.gz"
