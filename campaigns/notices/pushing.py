"""Hands one encrypted notice to a push service. Import it only where `can_push` is true."""

import json
from datetime import timedelta
from http import HTTPStatus
from urllib.parse import urlsplit

import requests
from django.conf import settings
from py_vapid import Vapid
from pywebpush import WebPusher

from campaigns.notices import services
from campaigns.notices.models import Browser
from campaigns.notices.outcomes import Outcome

TIMEOUT_SECONDS = 5
PAYLOAD_BYTES = 256
"""Every payload is padded to this, so that its length does not tell which notice it is."""


def push(browser: Browser, text: str, page: str, keep_for: timedelta) -> Outcome:
    """Sends the text, and the page that a tap opens. The service drops it after `keep_for`."""
    if not services.is_known_service(browser.endpoint):
        return Outcome.GONE
    keys = {"p256dh": browser.public_key, "auth": browser.auth_secret}
    payload = json.dumps({"text": text, "page": page}, ensure_ascii=False).encode()
    pusher = WebPusher({"endpoint": browser.endpoint, "keys": keys})
    claims = {
        "aud": "{0.scheme}://{0.netloc}".format(urlsplit(browser.endpoint)),
        "sub": f"https://{urlsplit(settings.PUBLIC_URL).hostname}",
    }
    headers = {
        **Vapid(services.signing_key()).sign(claims),
        "Content-Encoding": "aes128gcm",
        "TTL": str(int(keep_for.total_seconds())),
    }
    body = pusher.encode(payload.ljust(PAYLOAD_BYTES))["body"]
    try:
        # pywebpush's own `send` would follow a redirect.
        with requests.post(
            browser.endpoint,
            body,
            headers=headers,
            timeout=TIMEOUT_SECONDS,
            allow_redirects=False,
            stream=True,
        ) as response:
            return _outcome_of(response.status_code)
    except requests.RequestException:
        return Outcome.SERVICE_DOWN


def _outcome_of(status: int) -> Outcome:
    if status in (HTTPStatus.NOT_FOUND, HTTPStatus.GONE):
        return Outcome.GONE
    if status == HTTPStatus.TOO_MANY_REQUESTS or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        return Outcome.TRY_LATER
    return Outcome.TAKEN if status < HTTPStatus.MULTIPLE_CHOICES else Outcome.REFUSED
