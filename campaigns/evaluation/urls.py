"""The addresses of the evaluation's pages."""

from django.urls import path

from campaigns.evaluation.views import exports, figures, grants, reports

urlpatterns = [
    path("evaluation/", figures.dashboard, name="evaluation"),
    path("evaluation/rows/<slug:count_key>/", figures.rows, name="figure_rows"),
    path("grants/", grants.grant_list, name="grants"),
    path("grants/new/", grants.new, name="new_grant"),
    path("grants/<int:grant_id>/", grants.grant, name="grant"),
    path("grants/<int:grant_id>/edit/", grants.edit, name="edit_grant"),
    path("grants/<int:grant_id>/delete/", grants.delete, name="delete_grant"),
    path("grants/<int:grant_id>/results/new/", grants.result, name="new_grant_result"),
    path("grants/<int:grant_id>/results/<int:result_id>/", grants.result, name="grant_result"),
    path("grants/<int:grant_id>/logos/", grants.logos, name="grant_logos"),
    path("grants/<int:grant_id>/logos/<int:logo_id>/", grants.logo, name="grant_logo"),
    path("grants/<int:grant_id>/attendance/", reports.attendance_lists, name="attendance_lists"),
    path("grants/<int:grant_id>/hours/", reports.records_of_hours, name="records_of_hours"),
    path("grants/<int:grant_id>/interim/", reports.draft, {"final": False}, name="interim_report"),
    path("grants/<int:grant_id>/final/", reports.draft, {"final": True}, name="final_report"),
    path(
        "evaluation/reports/<int:funder_report_id>/docx/",
        reports.download,
        name="funder_report_docx",
    ),
    path("evaluation/reports/<int:funder_report_id>/", reports.report, name="funder_report"),
    path(
        "evaluation/reports/<int:funder_report_id>/delete/",
        reports.delete,
        name="delete_funder_report",
    ),
    path("exports/", exports.exports, name="exports"),
    path("exports/<int:export_id>/<slug:packing>/", exports.download, name="download_export"),
]
