"""Freezes and deletes reports for funders. The caller holds the organisation's lock."""

import msgspec
from django.db import transaction

from campaigns.evaluation.funder.drafting import Draft
from campaigns.evaluation.funder.earlier import periods_in
from campaigns.evaluation.models import CohortCampaign, FunderReport, ReportedPeriod
from campaigns.people.models import Organisation, Staff


@transaction.atomic
def freeze_report(draft: Draft, admin: Staff, words: str = "") -> FunderReport:
    """Stores a draft, and makes a cohort of the campaigns whose outcomes it is first to give."""
    grant = draft.grant
    revocable: set[int] = set()
    if draft.outcomes:
        revocable = draft.outcomes.repeated_cohorts & _revocable_cohorts(grant.organisation)
    if draft.outcomes and draft.outcomes.new:
        figures = msgspec.to_builtins(draft.outcomes.new_figures)
        cohort = grant.organisation.cohorts.create(frozen=figures)
        revocable.add(cohort.pk)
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
        frozen=msgspec.to_builtins(draft.content) | {"revocable_cohorts": sorted(revocable)},
        since=draft.since,
        until=draft.until,
        submitted_by=admin,
    )


def _revocable_cohorts(organisation: Organisation) -> set[int]:
    reports = organisation.funder_reports.all()
    return {cohort for report in reports for cohort in report.revocable_cohorts}


@transaction.atomic
def delete_report(report: FunderReport, *, never_sent: bool = False) -> bool:
    """Deletes a report, and returns whether any of its outcomes will be worked out again.

    A cohort goes with the last report that gives it, if none of them was ever sent.
    """
    organisation, cohorts = report.organisation, report.revocable_cohorts
    report.delete()
    if never_sent:
        unpublished = cohorts - _revocable_cohorts(organisation)
        organisation.cohorts.filter(pk__in=unpublished).delete()
        return bool(unpublished)
    for other in organisation.funder_reports.all():
        if other.revocable_cohorts & cohorts:
            other.frozen["revocable_cohorts"] = sorted(other.revocable_cohorts - cohorts)
            other.save(update_fields=["frozen"])
    return False
