"""Which held missions can be swapped for their easier way, and which can be swapped back."""

from collections.abc import Collection

from campaigns.inbox.models import Message
from campaigns.missions.models import Assignment
from campaigns.people.models import Enrolment
from campaigns.reports.evidence import gather_evidence


def _still_to_do(enrolment_ids: Collection[int]) -> dict[int, Assignment]:
    held = Assignment.objects.filter(
        enrolment__in=enrolment_ids, status=Assignment.Status.HELD, table__practice=False
    )
    # A campaign that was given up leaves its missions held, so the newest is the one.
    newest = {each.assignment.enrolment_id: each for each in gather_evidence(held.order_by("pk"))}
    return {key: each.assignment for key, each in newest.items() if not each.seems_done}


def missions_to_ease(enrolment_ids: Collection[int]) -> dict[int, Assignment]:
    """Returns, by enrolment, each held mission that has an easier way and is not yet done."""
    return {key: held for key, held in _still_to_do(enrolment_ids).items() if held.card.text.easier}


def mission_to_restore(enrolment: Enrolment) -> Assignment | None:
    """Returns the held mission that a host swapped for its easier way, unless it is done."""
    held = _still_to_do([enrolment.pk]).get(enrolment.pk)
    if held is None or not held.card.easier or enrolment.left_at:
        return None
    swaps = enrolment.messages.filter(kind=Message.Kind.EASIER, assignment=held)
    return held if swaps.exists() else None
