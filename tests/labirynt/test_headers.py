import pytest
from django.template.loader import render_to_string


@pytest.mark.parametrize("path", ["/", "/sign-in/", "/no-such-page/", "/healthz"])
def test_every_response_makes_the_same_promises(db, client, path):
    headers = client.get(path).headers
    assert set(headers["Content-Security-Policy"].split("; ")) == {
        "default-src 'self'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
        "img-src 'self' blob:",
        "media-src 'self' blob:",
        "object-src 'none'",
    }
    assert "no-store" in headers["Cache-Control"]
    assert headers["Referrer-Policy"] == "same-origin"
    assert headers["X-Content-Type-Options"] == "nosniff"
    assert headers["X-Robots-Tag"] == "noindex"


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("192.168.1.20:8000", 200),
        ("[::1]:8000", 200),
        ("martas-laptop.local", 200),
        ("rebound.example.org", 400),
        ("127.0.0.1.example.org", 400),
        ("not a host", 400),
    ],
)
def test_a_laptop_answers_to_any_address_but_no_public_name(db, client, host, status):
    assert client.get("/", headers={"Host": host}).status_code == status


def test_a_server_answers_to_its_own_name_only(db, client, settings):
    settings.PUBLIC_URL = "https://labirynt.example.org"
    settings.ALLOWED_HOSTS = ["labirynt.example.org"]
    assert client.get("/", headers={"Host": "labirynt.example.org"}).status_code == 200
    assert client.get("/", headers={"Host": "192.168.1.20"}).status_code == 400


@pytest.mark.parametrize("name", ["400.html", "500.html"])
def test_an_error_page_needs_no_request_or_database(name):
    assert "<h1" in render_to_string(name)
