"""Saves and deletes grants, with their planned results and logos."""

from collections.abc import Iterable, Mapping
from decimal import Decimal
from typing import Any

from django.core.files import File
from django.db import transaction
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.evaluation.models import Grant, Logo, Result
from campaigns.people.models import Group
from campaigns.uploads import actions as uploads
from campaigns.uploads.models import Upload

MOST_LOGOS = 4


def _twin(row: Any, *names: str) -> Any:
    """Returns the stored row that a new one repeats, as when a form is sent twice, or None."""
    if row.pk:
        return None
    return type(row).objects.filter(**{name: getattr(row, name) for name in names}).first()


@transaction.atomic
def save_grant(grant: Grant, groups: Iterable[Group], targets: Mapping[str, Decimal]) -> Grant:
    """Saves a grant, and plans a result for each figure in `targets`."""
    grant = _twin(grant, "organisation", "name", "funder", "number", "since", "until") or grant
    grant.save()
    grant.groups.set(groups)
    for figure, target in targets.items():
        save_result(Result(grant=grant, figure=figure, target=target))
    return grant


@transaction.atomic
def delete_grant(grant: Grant) -> None:
    if grant.reports.exists():
        raise RefusedError("has_reports", _("This grant has reports. Delete them first."))
    for logo in grant.logos.all():
        remove_logo(logo)
    grant.delete()


def save_result(result: Result) -> Result:
    result = _twin(result, "grant", "figure", "name", "target", "achieved", "source") or result
    result.save()
    return result


def remove_result(result: Result) -> None:
    result.delete()


@transaction.atomic
def add_logo(grant: Grant, picture: "File[Any]") -> None:
    if grant.logos.count() >= MOST_LOGOS:
        raise RefusedError("too_many", _("There is room for four logos. Remove one first."))
    grant.logos.create(upload=uploads.store(grant.organisation, picture, Upload.Kind.PHOTO))


def remove_logo(logo: Logo) -> None:
    uploads.discard(logo.upload)
