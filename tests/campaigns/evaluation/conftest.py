import pytest

from tests.campaigns.evaluation.programme import Programme


@pytest.fixture(autouse=True)
def _own_files(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"


@pytest.fixture
def programme(db):
    return Programme()
