"""Sends what is due, once each, however many schedulers run."""

from collections.abc import Callable
from contextlib import suppress
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.core.cache import cache
from django.db import IntegrityError, transaction
from django.utils import timezone, translation

from campaigns.core import mail, tokens
from campaigns.meetings.access import coming_dates
from campaigns.people import locks
from campaigns.people.access import groups_in_every_organisation
from campaigns.people.models import Staff
from campaigns.reminders import access, due, letters
from campaigns.reminders.models import Delivery, Digest, Subscription

REST_AFTER_REJECTION = timedelta(hours=1)
"""How long a rejected address is left alone, so that we are not taken for a spammer."""


def send_due() -> None:
    """Sends every message that is due. One that fails stays due for the next round."""
    confirmed = access.subscriptions().filter(confirmed_at__isnull=False)
    soon = coming_dates().filter(starts_at__lt=timezone.now() + due.HORIZON)
    hosts = Staff.objects.filter(hosted_groups__dates__in=soon).distinct().order_by("pk")
    _run_jobs(
        [
            *_question_jobs(),
            *(partial(_send_reminders, pk) for pk in confirmed.values_list("pk", flat=True)),
            *(partial(_send_digests, host) for host in hosts if host.has_usable_password()),
        ]
    )


def send_questions() -> None:
    """Sends only the e-mails that ask to confirm an address."""
    _run_jobs(_question_jobs())


def _question_jobs() -> list[Callable[[], None]]:
    waiting = access.subscriptions().filter(question_waits=True)
    return [partial(_send_question, each) for each in waiting] if settings.PUBLIC_URL else []


def _run_jobs(jobs: list[Callable[[], None]]) -> None:
    if mail.can_send():
        mail.run_sending_jobs(jobs)


def _send_question(subscription: Subscription) -> None:
    with translation.override(subscription.language):
        letter = letters.question(subscription)
    row = Subscription.objects.filter(pk=subscription.pk)
    if row.filter(question_waits=True).update(question_waits=False):
        try:
            send_unless_rejected(letter)
        except mail.NotSentError:
            row.update(question_waits=True)
            raise


def _send_reminders(subscription_id: int) -> None:
    # Read afresh: a round can be long, and someone may have said stop since it began.
    subscription = access.subscriptions().filter(pk=subscription_id).first()
    if subscription is None:
        return
    zone = subscription.enrolment.group.organisation.time_zone
    with translation.override(subscription.language), timezone.override(zone):
        for delivery in due.reminders(subscription):
            _record_and_send(delivery, letters.reminder(subscription, delivery))


def _send_digests(host: Staff) -> None:
    digest, _ = Digest.objects.get_or_create(host=host)
    if not digest.wanted:
        return
    language = host.usual_language or settings.LANGUAGE_CODE
    for group in groups_in_every_organisation(host):
        with translation.override(language), timezone.override(group.organisation.time_zone):
            for delivery in due.digests(digest, group):
                _record_and_send(delivery, letters.digest(digest, delivery.meeting))


def _record_and_send(delivery: Delivery, letter: letters.Letter) -> None:
    """Saves the delivery and sends its letter, unless another process has saved it first."""
    with suppress(IntegrityError):
        with transaction.atomic():
            # An erasure that is deleting the subscription must not meet a new row under it.
            locks.lock_organisation(delivery.meeting.group.organisation_id)
            delivery.save()
        try:
            send_unless_rejected(letter)
        except mail.NotSentError:
            delivery.delete()
            raise


def send_unless_rejected(letter: letters.Letter) -> None:
    rest = tokens.signature("rejected-address", letter.to).hex()
    if cache.get(rest):
        raise mail.NotSentError
    try:
        letter.send()
    except mail.RejectedError:
        cache.set(rest, True, REST_AFTER_REJECTION.total_seconds())
        raise
