"""Freezes and deletes reports for funders. The caller holds the organisation's lock."""

import msgspec
from django.db import transaction

from campaigns.evaluation.funder.drafting import Draft
from campaigns.evaluation.funder.earlier import periods_in
from campaigns.evaluation.models import CohortCampaign, FunderReport, ReportedPeriod
from campaigns.people.models import Staff


@transaction.atomic
def freeze_report(draft: Draft, admin: Staff, words: str = "") -> FunderReport:
    """Stores a draft, and makes a cohort of the campaigns whose outcomes it is first to give."""
    grant = draft.grant
    if draft.outcomes and draft.outcomes.new:
        figures = msgspec.to_builtins(draft.outcomes.new_figures)
        cohort = grant.organisation.cohorts.create(frozen=figures)
        CohortCampaign.objects.bulk_create(
            CohortCampaign(cohort=cohort, table=each.table, last_day=each.last_day)
            for each in draft.outcomes.new
        )
    if draft.outcomes:
        unsent = [period.pk for period in periods_in(draft.outcomes.never_sent)]
        ReportedPeriod.objects.filter(pk__in=unsent).delete()
    latest = grant.reports.first()
    if latest and (latest.content, latest.words) == (draft.content, words):
        return latest
    return grant.reports.create(
        organisation=grant.organisation,
        words=words,
        frozen=msgspec.to_builtins(draft.content),
        since=draft.since,
        until=draft.until,
        submitted_by=admin,
    )


def delete_report(report: FunderReport) -> None:
    """Deletes a report. Its cohorts stay, since a copy of it may have been sent."""
    report.delete()
