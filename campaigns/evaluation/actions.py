"""Making exports."""

import io
import zipfile
from datetime import timedelta
from pathlib import Path
from typing import TextIO

from django.conf import settings
from django.utils import timezone

from campaigns.evaluation.datasets import DATASETS
from campaigns.evaluation.dialects import write_csv
from campaigns.evaluation.models import Export

FILE_LIFE = timedelta(days=1)


def zip_path(export: Export) -> Path:
    return Path(settings.MEDIA_ROOT) / "exports" / f"{export.pk}.zip"


def write_dataset(export: Export, name: str, out: TextIO) -> None:
    organisation = export.organisation
    with timezone.override(organisation.time_zone):
        rows = DATASETS[name].table(organisation, identified=export.identified)
        write_csv(rows, export.dialect, out)


def build_zip(export: Export) -> None:
    path = zip_path(export)
    export.status = Export.Status.FAILED
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
            for name in DATASETS:
                with io.TextIOWrapper(archive.open(f"{name}.csv", "w"), "utf-8", newline="") as out:
                    write_dataset(export, name, out)
        export.status = Export.Status.READY
    finally:
        if export.status == Export.Status.FAILED and path.is_file():
            path.unlink()
        export.save(update_fields=["status"])


def is_fresh(path: Path) -> bool:
    try:
        return path.stat().st_mtime >= (timezone.now() - FILE_LIFE).timestamp()
    except FileNotFoundError:
        return False


def tidy_up() -> None:
    """Deletes the files that have expired."""
    for path in (Path(settings.MEDIA_ROOT) / "exports").glob("*.zip"):
        if not is_fresh(path):
            # Another process may be tidying too.
            path.unlink(missing_ok=True)
