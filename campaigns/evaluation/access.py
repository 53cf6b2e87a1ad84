"""Fetches an admin's own organisation, with its exports, grants and reports."""

from django.shortcuts import get_object_or_404

from campaigns.evaluation.models import Export, FunderReport, Grant
from campaigns.people.access import organisation_of
from campaigns.people.models import Organisation, Role, Staff


def organisation_run_by(admin: Staff) -> Organisation:
    return organisation_of(admin, Role.Kind.ADMIN)


def export_for(admin: Staff, export_id: int) -> Export:
    return get_object_or_404(organisation_run_by(admin).exports, pk=export_id)


def report_for(admin: Staff, report_id: int) -> FunderReport:
    return get_object_or_404(organisation_run_by(admin).funder_reports, pk=report_id)


def grant_for(admin: Staff, grant_id: int) -> Grant:
    return get_object_or_404(organisation_run_by(admin).grants, pk=grant_id)
