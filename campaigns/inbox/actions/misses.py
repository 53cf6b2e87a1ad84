"""Keeps "two in a row" in step with a meeting's attendance and verdicts, also on undo."""

from django.db.models import OuterRef, Q, Subquery

from campaigns.inbox.models import Need
from campaigns.meetings.models import Attendance, Meeting, Outcome, Verdict


def _absent_twice(meeting: Meeting) -> list[int]:
    earlier = Attendance.objects.filter(
        enrolment=OuterRef("enrolment"),
        meeting__table=meeting.table_id,
        meeting__number=meeting.number - 1,
    )
    absent = meeting.attendances.alias(came_before=Subquery(earlier.values("present")))
    return list(absent.filter(present=False, came_before=False).values_list("enrolment", flat=True))


def _not_done_twice(meeting: Meeting) -> list[int]:
    """An excused mission neither counts nor ends the run."""
    earlier = Verdict.objects.exclude(outcome=Outcome.EXCUSED).filter(
        assignment__enrolment=OuterRef("assignment__enrolment"),
        meeting__table=meeting.table_id,
        meeting__number__lt=meeting.number,
    )
    before = Subquery(earlier.order_by("-meeting__number").values("outcome")[:1])
    missed = meeting.verdicts.alias(before=before).filter(
        outcome=Outcome.NOT_DONE, before=Outcome.NOT_DONE
    )
    return list(missed.values_list("assignment__enrolment", flat=True))


def follow_minutes(meeting: Meeting) -> None:
    """Raises and withdraws this meeting's needs. The caller holds the table's lock.

    A further miss raises one only if the one before has been dealt with.
    """
    if meeting.number == 0 or meeting.table.practice:
        return
    due: set[tuple[int, str]] = {
        *((each, Need.Kind.MISSED_MEETINGS) for each in _absent_twice(meeting)),
        *((each, Need.Kind.MISSED_MISSIONS) for each in _not_done_twice(meeting)),
    }
    known = Need.objects.filter(Q(meeting=meeting) | Q(dealt_at=None))
    for need in known.filter(meeting__table=meeting.table_id):
        if (need.enrolment_id, need.kind) in due:
            due.remove((need.enrolment_id, need.kind))
        elif need.meeting_id == meeting.pk and not need.dealt_at:
            need.delete()
    Need.objects.bulk_create(
        Need(enrolment_id=enrolment, kind=kind, meeting=meeting) for enrolment, kind in sorted(due)
    )
