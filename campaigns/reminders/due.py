"""Works out which messages are due. The caller activates the organisation's time zone."""

from collections.abc import Iterator
from datetime import datetime, time, timedelta

from django.db.models import Q, QuerySet
from django.utils import timezone

from campaigns.meetings.access import next_dates
from campaigns.meetings.models import MeetingDate
from campaigns.people.access import members
from campaigns.people.models import Enrolment, Group
from campaigns.reminders.access import mission_of
from campaigns.reminders.models import Delivery, Digest, Subscription
from campaigns.reports.evidence import evidence_for

HOUR = time(17)
MISSION_DAYS = 3
MEETING_DAYS = 1
HORIZON = timedelta(days=MISSION_DAYS + 1)


def days_before(meeting: MeetingDate, days: int) -> datetime:
    day = timezone.localdate(meeting.starts_at) - timedelta(days=days)
    return datetime.combine(day, HOUR, timezone.get_current_timezone())


def _meetings_soon(group: Group) -> QuerySet[MeetingDate]:
    now = timezone.now()
    return group.dates.filter(cancelled=False, starts_at__gt=now, starts_at__lt=now + HORIZON)


def _local_day(meeting: MeetingDate) -> str:
    return timezone.localdate(meeting.starts_at).isoformat()


def _time_to_announce(meeting: MeetingDate) -> datetime | None:
    return None if meeting.cancelled else meeting.starts_at


def reminders(subscription: Subscription) -> Iterator[Delivery]:
    """Yields an unsaved delivery for each message that is due to a subscriber.

    The caller saves each one before taking the next, so that no message repeats another.
    """

    def delivery(meeting: MeetingDate, kind: Delivery.Kind, occasion: str = "") -> Delivery:
        return Delivery(
            subscription=subscription,
            meeting=meeting,
            kind=kind,
            occasion=occasion,
            announced=_time_to_announce(meeting),
        )

    for outdated in _outdated_deliveries(subscription):
        yield delivery(outdated.meeting, Delivery.Kind.CHANGE, str(outdated.pk))
    for meeting in _meetings_soon(subscription.enrolment.group):
        sent = subscription.deliveries.filter(meeting=meeting)
        eve = days_before(meeting, MEETING_DAYS)
        if timezone.now() >= eve:
            if not sent.filter(claimed_at__gte=eve, announced=meeting.starts_at).exists():
                yield delivery(meeting, Delivery.Kind.MEETING, _local_day(meeting))
        elif (
            timezone.now() >= days_before(meeting, MISSION_DAYS)
            and not sent.filter(kind=Delivery.Kind.MISSION).exists()
            and is_mission_unreported(subscription.enrolment, meeting)
        ):
            yield delivery(meeting, Delivery.Kind.MISSION)


def _outdated_deliveries(subscription: Subscription) -> list[Delivery]:
    """Returns the last message about each coming meeting, if its time is no longer true."""
    now = timezone.now()
    recent = subscription.deliveries.filter(Q(meeting__starts_at__gt=now) | Q(announced__gt=now))
    sent = subscription.deliveries.filter(meeting__in=recent.values("meeting"))
    last = {each.meeting_id: each for each in sent.select_related("meeting").order_by("pk")}
    return [
        each
        for each in last.values()
        if (current := _time_to_announce(each.meeting)) != each.announced
        and (current or each.announced or now) > now
    ]


def is_mission_unreported(enrolment: Enrolment, meeting: MeetingDate) -> bool:
    assignment = mission_of(enrolment)
    if assignment is None or meeting != next_dates().filter(group=meeting.group_id).first():
        return False
    evidence = evidence_for(assignment)
    return not (evidence.report or evidence.confirmation or evidence.tried)


def digests(digest: Digest, group: Group) -> Iterator[Delivery]:
    """Yields an unsaved delivery for each of the group's meetings whose digest is due."""
    for meeting in _meetings_soon(group):
        sent = digest.deliveries.filter(meeting=meeting, occasion=_local_day(meeting))
        is_time = timezone.now() >= days_before(meeting, MEETING_DAYS)
        if is_time and not sent.exists() and members(group).exists():
            yield Delivery(
                digest=digest,
                meeting=meeting,
                kind=Delivery.Kind.DIGEST,
                occasion=_local_day(meeting),
                announced=meeting.starts_at,
            )
