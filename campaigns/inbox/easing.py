"""Which held missions can be swapped for their easier way."""

from collections.abc import Collection

from campaigns.meetings.models import Outcome
from campaigns.missions.models import Assignment
from campaigns.reports.evidence import gather_evidence


def missions_to_ease(enrolment_ids: Collection[int]) -> dict[int, Assignment]:
    """Returns, by enrolment, each held mission that has an easier way and is not yet done."""
    held = Assignment.objects.filter(
        enrolment__in=enrolment_ids, status=Assignment.Status.HELD, table__practice=False
    )
    # A campaign that was given up leaves its missions held, so the newest is the one.
    newest = {each.assignment.enrolment_id: each for each in gather_evidence(held.order_by("pk"))}
    return {
        enrolment_id: evidence.assignment
        for enrolment_id, evidence in newest.items()
        if evidence.suggestion == Outcome.NOT_DONE and evidence.assignment.card.text.easier
    }
