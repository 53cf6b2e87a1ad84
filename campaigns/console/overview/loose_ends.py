"""The rows that somebody has yet to deal with: what waits for a host, and missing consents."""

from collections.abc import Collection
from datetime import timedelta
from typing import Any

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from campaigns.inbox.access import waiting_in
from campaigns.inbox.models import Need
from campaigns.people.consent import Purpose
from campaigns.people.models import Enrolment, Organisation

PATIENCE = timedelta(days=3)


def overdue(organisation: Organisation, group_ids: Collection[int]) -> QuerySet[Need]:
    waiting = waiting_in(organisation).filter(enrolment__group__in=group_ids)
    return waiting.filter(since__lt=timezone.now() - PATIENCE)


def lacking_consent(group_ids: Collection[int]) -> QuerySet[Any]:
    """Returns the members with no record for some purpose. A withdrawal counts as a record.

    Each enrolment has `to_playing`, the number of its records of consent to playing.
    """
    members = Enrolment.objects.filter(group__in=group_ids, left_at=None).annotate(
        purposes=Count("player__consents__purpose", distinct=True),
        to_playing=Count("player__consents", filter=Q(player__consents__purpose=Purpose.PLAYING)),
    )
    return members.filter(purposes__lt=len(Purpose))
