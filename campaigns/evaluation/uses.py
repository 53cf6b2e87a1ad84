"""What this app's routes do with personal data."""

from django.utils.translation import gettext_lazy as _

from campaigns.oversight.uses import EXPORTED, Use, each_of, register

register(
    {
        "tables": _("Evaluation tables"),
        "named_tables": _("Evaluation tables with names and free text"),
    },
    {
        **each_of(Use("tables", None, EXPORTED), "exports", "exports", "csv"),
        **each_of(Use("tables", EXPORTED, None), "download_zip", "exports/<int:export_id>/file"),
    },
)
