"""Text files, however an editor or a spreadsheet saved them."""

import json
import re

from django.utils.translation import gettext as _

from campaigns.errors import RefusedError


def decode(raw: bytes, refusal_code: str) -> str:
    for encoding in _likely_encodings(raw):
        try:
            return raw.decode(encoding).lstrip("\ufeff").rstrip("\x1a")
        except UnicodeDecodeError:
            continue
    raise RefusedError(refusal_code, _("The file cannot be read as text. Save it as UTF-8."), 400)


def _likely_encodings(raw: bytes) -> list[str]:
    encoding = json.detect_encoding(raw)
    if encoding != "utf-8":
        return [encoding]
    # With no byte-order mark, a first letter such as Ł hides UTF-16 from that check.
    even, odd = raw[:200:2].count(0), raw[1:200:2].count(0)
    if abs(even - odd) > len(raw[:200]) / 4:
        return ["utf-16-be" if even > odd else "utf-16-le"]
    # What is not Unicode comes from Polish Windows, unless its ą, ś and ź are where ISO puts them.
    is_iso = re.search(rb"[\xa1\xa6\xac\xb1\xb6\xbc][a-z]|[a-z][\xb1\xb6\xbc]", raw)
    is_windows = re.search(rb"[\x80-\x9f\xa5\xb9]", raw)
    return ["utf-8", "iso8859-2" if is_iso and not is_windows else "cp1250"]
