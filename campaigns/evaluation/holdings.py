"""What is held on an admin here: their exports and reports. And the text that may name anyone."""

from django.utils.translation import gettext_lazy as _

from campaigns.evaluation.models import Cohort, Export, FunderReport, Grant, Result
from campaigns.people.models import Staff
from campaigns.people.personal_data import WHEN, Column, Kept, TextPlace


class Exports(Kept):
    about, position = Staff, 60
    key, title = "exports", _("Exports")
    model, link, within = Export, "requested_by", "organisation"
    columns = (WHEN, Column("dataset", _("Kind")), Column("identified", _("with names")))


class FunderReports(Kept):
    about, position = Staff, 80
    key, title = "funder_reports", _("Reports for funders")
    model, link, within = FunderReport, "submitted_by", "organisation"
    columns = (Column("at", WHEN.label, "submitted_at"), Column("title", _("title"), str))


HOLDINGS = (Exports(), FunderReports())
TEXT_PLACES = (
    TextPlace(_("Grants"), Grant, position=171, organisation="organisation"),
    TextPlace(_("Planned results"), Result, position=172, organisation="grant__organisation"),
    TextPlace(_("Reports for funders"), FunderReport, position=173, organisation="organisation"),
    TextPlace(_("Survey questions"), Cohort, position=174, organisation="organisation"),
)
