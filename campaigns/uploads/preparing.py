"""Re-encodes one upload. Running it twice, or twice at once, does no harm."""

import logging
from pathlib import Path
from uuid import uuid4

from django.db.models import F

from campaigns.uploads import limits, photos, voices
from campaigns.uploads.models import Upload

logger = logging.getLogger(__name__)

MOST_ATTEMPTS = 3
"""A file that kills the process must not do so for ever."""


def prepare(upload_id: int) -> None:
    waiting = Upload.objects.filter(pk=upload_id, status=Upload.Status.WAITING)
    waiting.update(attempts=F("attempts") + 1)
    upload = waiting.first()
    if upload is None:
        return
    is_ready = upload.attempts <= MOST_ATTEMPTS and _convert(upload)
    waiting.update(status=Upload.Status.READY if is_ready else Upload.Status.FAILED)
    upload.original_path.unlink(missing_ok=True)
    # It may have been discarded meanwhile.
    if not Upload.objects.filter(pk=upload_id, status=Upload.Status.READY).exists():
        upload.path.unlink(missing_ok=True)


def _convert(upload: Upload) -> bool:
    convert = photos.convert if upload.kind == Upload.Kind.PHOTO else voices.convert
    draft = Path(f"{upload.path}.{uuid4().hex}")
    try:
        with upload.original_path.open("rb") as original:
            convert(original, draft)
        draft.replace(upload.path)
    except (limits.UnreadableError, limits.PastLimitError, FileNotFoundError):
        return False
    except Exception:
        # Whatever a decoder raises, the original and its metadata must not stay.
        logger.exception("Upload %s could not be re-encoded.", upload.pk)
        return False
    finally:
        draft.unlink(missing_ok=True)
    return True
