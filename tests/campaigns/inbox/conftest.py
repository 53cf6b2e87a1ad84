import pytest


@pytest.fixture(autouse=True)
def _own_files(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"


@pytest.fixture
def week(world):
    """The week after the first meeting."""
    world.close_first_meeting()
    return world


@pytest.fixture
def ania(world):
    return world.enrolments[0]
