"""Ordering and handing over exports, for the page and the API alike."""

import io
from typing import Any

from django.http import Http404, HttpResponse
from django.utils import timezone, translation
from django.utils.http import content_disposition_header

from campaigns.background import run_later
from campaigns.evaluation import actions, tasks
from campaigns.evaluation.models import Export
from campaigns.people import audit
from campaigns.people.models import AuditEntry, Organisation, Staff


def order_zip(organisation: Organisation, admin: Staff, order: dict[str, Any]) -> Export:
    export = organisation.exports.create(requested_by=admin, **order)
    _note_names(export)
    run_later(tasks.build_zip, export.pk, translation.get_language())
    return export


def has_zip(export: Export) -> bool:
    is_built = export.status == Export.Status.READY and not export.dataset
    return is_built and actions.is_fresh(actions.zip_path(export))


def zip_response(export: Export) -> HttpResponse:
    if not has_zip(export):
        raise Http404
    return _attachment(actions.zip_path(export).read_bytes(), "application/zip", export, "zip")


def csv_response(organisation: Organisation, admin: Staff, order: dict[str, Any]) -> HttpResponse:
    export = Export(
        organisation=organisation, requested_by=admin, status=Export.Status.READY, **order
    )
    out = io.StringIO(newline="")
    actions.write_dataset(export, export.dataset, out)
    export.save()
    _note_names(export)
    return _attachment(out.getvalue().encode(), "text/csv; charset=utf-8", export, "csv")


def _note_names(export: Export) -> None:
    if export.identified:
        action = AuditEntry.Action.EXPORTED
        audit.record(export.organisation, export.requested_by, action, "named_tables")


def _attachment(content: bytes, content_type: str, export: Export, suffix: str) -> HttpResponse:
    name = f"labirynt-{export.dataset or 'all'}-{timezone.localdate(export.created_at)}.{suffix}"
    headers = {"Content-Disposition": content_disposition_header(True, name)}
    return HttpResponse(content, content_type, headers=headers)
