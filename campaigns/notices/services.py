"""Where push works, which services it may reach, and the key that it signs with."""

import base64
import re
from importlib.util import find_spec
from urllib.parse import urlsplit

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat
from django.conf import settings

from campaigns.core import tokens

_KNOWN_ENDPOINT = re.compile(
    r"""https://
    ( fcm\.googleapis\.com
    | updates\.push\.services\.mozilla\.com
    | web\.push\.apple\.com
    | [a-z0-9-]{1,63}\.notify\.windows\.com
    )/[A-Za-z0-9._~:/?=&%+-]+""",
    re.VERBOSE,
)
"""It matches the whole address, so that no two parsers can disagree about the host."""

P256_ORDER = 0xFFFFFFFF00000000FFFFFFFFFFFFFFFFBCE6FAADA7179E84F3B9CAC2FC632551


def can_push() -> bool:
    """Browsers allow push only on HTTPS or localhost. Windows has no pywebpush."""
    address = urlsplit(settings.PUBLIC_URL)
    is_secure = address.scheme == "https" or address.hostname == "localhost"
    return is_secure and not settings.DEMO and find_spec("pywebpush") is not None


def is_known_service(endpoint: str) -> bool:
    return _KNOWN_ENDPOINT.fullmatch(endpoint) is not None


def signing_key() -> ec.EllipticCurvePrivateKey:
    """Derives the VAPID key from LINK_KEY, so that a restored backup keeps its subscriptions."""
    number = int.from_bytes(tokens.signature("vapid", "1")) % (P256_ORDER - 1) + 1
    return ec.derive_private_key(number, ec.SECP256R1())


def public_key() -> str:
    """Returns the key that a browser subscribes with, in URL-safe base64."""
    point = signing_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
