import pytest


@pytest.fixture(autouse=True)
def _own_files(settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path / "files"


@pytest.fixture
def page(world):
    """The first player's report form, in the week after the first meeting."""
    world.close_first_meeting()
    return f"/me/missions/{world.assignment().pk}/report/"


@pytest.fixture
def hosts_page(page):
    return page.removeprefix("/me").replace("missions", "assignments")
