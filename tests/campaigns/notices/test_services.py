"""Only the validators run here. No request is made."""

import pytest

from campaigns.notices import services
from campaigns.notices.forms import BrowserForm


@pytest.mark.parametrize(
    "endpoint",
    [
        "https://fcm.googleapis.com/fcm/send/abc:APA91-b_c",
        "https://updates.push.services.mozilla.com/wpush/v2/gAAAA",
        "https://web.push.apple.com/QGk",
        "https://wns2-db5p.notify.windows.com/w/?token=BQY%2b",
    ],
)
def test_the_browsers_services_are_known(endpoint):
    assert "endpoint" not in BrowserForm({"endpoint": endpoint}).errors


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://fcm.googleapis.com/a",
        "https://push.invalid/a",
        "https://fcm.googleapis.com.invalid/a",
        "https://fcm.googleapis.com@push.invalid/a",
        "https://push.invalid\\.notify.windows.com/a",
        "https://push.invalid/.notify.windows.com/a",
        "https://fcm.googleapis.com:8443/a",
        "https://fcm.googleapis.com/a\nb",
    ],
)
def test_any_other_address_is_refused(endpoint):
    assert "endpoint" in BrowserForm({"endpoint": endpoint}).errors


def test_a_key_that_is_not_on_the_curve_is_refused():
    assert "public_key" in BrowserForm({"public_key": "B" * 87}).errors
    assert "public_key" not in BrowserForm({"public_key": services.public_key()}).errors


def test_the_signing_key_follows_the_link_key(settings):
    first = services.public_key()
    assert services.public_key() == first
    settings.LINK_KEY = "another"
    assert services.public_key() != first


@pytest.mark.parametrize(
    ("address", "can"),
    [
        ("", False),
        ("http://game.example.org", False),
        ("http://localhost:8000", True),
        ("https://game.example.org", True),
    ],
)
def test_push_needs_a_secure_address(settings, address, can):
    settings.PUBLIC_URL = address
    assert services.can_push() is can
