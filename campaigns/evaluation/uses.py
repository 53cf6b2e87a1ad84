"""What this app's routes do with personal data."""

from django.utils.translation import gettext_lazy as _

from campaigns.oversight.uses import EXPORTED, Use, each_of, register

register(
    {
        "tables": _("Evaluation tables"),
        "named_tables": _("Evaluation tables with names and free text"),
        "figures": _("The evaluation's figures"),
        "figure_rows": _("The rows behind a figure"),
        "funder_report": _("A report for a funder"),
    },
    {
        **each_of(Use("tables", None, EXPORTED), "exports", "exports", "csv"),
        **each_of(
            Use("tables", EXPORTED, None),
            "download_export",
            "exports/<int:export_id>/file",
            "exports/<int:workbook_id>/workbook",
        ),
        **each_of(Use("figures"), "evaluation", "figures"),
        **each_of(Use("figure_rows"), "figure_rows"),
        **each_of(Use("funder_report", None), "draft_funder_report delete_funder_report"),
    },
)
