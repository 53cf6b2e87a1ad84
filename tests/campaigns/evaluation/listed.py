from datetime import timedelta

from django.utils import timezone

from campaigns.evaluation.actions.exports import build_workbook, build_zip
from campaigns.evaluation.actions.grants import add_logo
from campaigns.evaluation.actions.reports import freeze_report
from campaigns.evaluation.funder.drafting import draft_for
from tests.api import callers
from tests.campaigns.evaluation.granting import add_grant
from tests.campaigns.uploads.samples import encoded, halves, sent
from tests.labirynt.people import ADMIN, ADMINS, routes

PAGES = {
    **routes("evaluation figure_rows grants new_grant exports", ADMINS),
    **routes("grant edit_grant delete_grant new_grant_result grant_result", ADMIN),
    **routes("grant_logos grant_logo attendance_lists records_of_hours", ADMIN),
    **routes("interim_report final_report funder_report funder_report_docx", ADMIN),
    **routes("delete_funder_report download_export", ADMIN),
}
_GRANT = {"name": "N", "funder": "F", "since": "2025-01-01", "until": "2025-12-31", "groups": []}
_RESULT = {"figure": "people", "target": "12"}
_ORDER = {"dialect": "standard", "identified": False, "packing": "zip"}
ENDPOINTS = {
    ("GET", "figures/"): (callers.ADMINS, {200}, None),
    ("GET", "exports/"): (callers.ADMINS, {200}, None),
    ("POST", "exports/"): (callers.ADMINS, {202}, _ORDER),
    ("GET", "exports/{export_id}/"): ({"admin"}, {200}, None),
    ("GET", "exports/{export_id}/file/"): ({"admin"}, {200}, None),
    ("GET", "exports/{workbook_id}/workbook/"): ({"admin"}, {200}, None),
    ("POST", "csv/"): (callers.ADMINS, {200}, {"dialect": "standard", "dataset": "attendance"}),
    ("GET", "grants/"): (callers.ADMINS, {200}, None),
    ("POST", "grants/"): (callers.ADMINS, {201}, _GRANT),
    ("GET", "grants/{grant_id}/"): ({"admin"}, {200}, None),
    ("PUT", "grants/{grant_id}/"): ({"admin"}, {200}, _GRANT),
    ("POST", "grants/{grant_id}/results/"): ({"admin"}, {201}, _RESULT),
    ("PUT", "grants/{grant_id}/results/{result_id}/"): ({"admin"}, {200}, _RESULT),
    ("DELETE", "grants/{grant_id}/results/{result_id}/"): ({"admin"}, {204}, None),
}
TYPED = {
    "evaluation.FunderReport": "title words",
    "evaluation.Grant": "name funder number",
    "evaluation.Result": "name source",
}
NOT_TYPED = {
    "evaluation.Cohort": "frozen",
    "evaluation.Export": "dataset",
    "evaluation.FunderReport": "frozen",
}
UNAUDITED = routes(
    """api/v1/exports/<int:export_id>/ funder_report grants new_grant edit_grant delete_grant
    new_grant_result grant_result grant_logos grant_logo""",
    "holds no personal data",
)
DOWNLOADS = {"download_export": "zip", "funder_report_docx": "docx", "grant_logo": "jpeg"}


def furnish(world):
    export = world.organisation.exports.create(dialect="standard")
    build_zip(export)
    workbook = world.organisation.exports.create(dialect="standard", packing="xlsx")
    build_workbook(workbook)
    today, month = timezone.localdate(), timedelta(days=30)
    grant = add_grant(world.organisation, [world.group], today - month, today + month)
    typed = grant.results.create(name="Talks", target=4, achieved=1, source="Lists")
    add_logo(grant, sent(encoded(halves())))
    report = freeze_report(draft_for(grant, grant.since, today, final=False), world.admin)
    return {
        "export_id": export.pk,
        "workbook_id": workbook.pk,
        "packing": "zip",
        "count_key": "present",
        "grant_id": grant.pk,
        "result_id": typed.pk,
        "logo_id": grant.logos.get().pk,
        "funder_report_id": report.pk,
    }
