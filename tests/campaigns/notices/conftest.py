import pytest

from campaigns.notices import services
from tests.campaigns.meetings.conftest import clock, tuesdays  # noqa: F401
from tests.campaigns.notices.service import PushService


@pytest.fixture
def service(settings, monkeypatch):
    """The stand-in, as the only service that is known."""
    settings.PUBLIC_URL = "https://game.example.org"
    stand_in = PushService()
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(
        services, "is_known_service", lambda url: url.startswith(f"{stand_in.address}/")
    )
    yield stand_in
    stand_in.close()
