"""What a host does about messages: she reads, answers, announces and deals with them."""

from collections.abc import Collection
from datetime import timedelta

from django.db import transaction
from django.db.models import Max, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.core import clock
from campaigns.core.errors import RefusedError
from campaigns.inbox.actions.sending import lock_thread, repeat_of
from campaigns.inbox.easing import mission_to_restore, missions_to_ease
from campaigns.inbox.models import Message, Need
from campaigns.missions.models import Assignment
from campaigns.people import locks
from campaigns.people.access import members, organisation_of
from campaigns.people.audit_topics import Topic
from campaigns.people.models import AuditEntry, Enrolment, Group, Staff
from campaigns.tables.actions.screens import refresh_group_screens

ONE_READING = timedelta(hours=1)
"""Looks within this time are one entry in the audit log, as on any other page."""


@transaction.atomic
def deal_with(needs: QuerySet[Need], host: Staff) -> None:
    """Takes these off the list. One that a colleague has dealt with stays hers."""
    locks.lock_organisation(organisation_of(host).pk)
    waiting = needs.filter(dealt_at=None)
    groups = list(Group.objects.filter(pk__in=waiting.values("enrolment__group")))
    waiting.update(dealt_at=timezone.now(), dealt_by=host)
    for group in groups:
        refresh_group_screens(group)


@transaction.atomic
def put_back(enrolment: Enrolment) -> None:
    """Undoes the last dealing. While something waits it does nothing, so a repeat is harmless."""
    needs = lock_thread(enrolment).needs
    if not needs.filter(dealt_at=None).exists():
        last = needs.aggregate(at=Max("dealt_at"))["at"]
        needs.filter(dealt_at=last).update(dealt_at=None, dealt_by=None)
        refresh_group_screens(enrolment.group)


@transaction.atomic
def answer(
    enrolment: Enrolment,
    host: Staff,
    *,
    text: str = "",
    phrase: str = "",
    ease: int | None = None,
    up_to: int = 0,
    submission: str = "",
) -> Message:
    """Writes to a player, and so deals with the needs that she was shown, whose last is `up_to`.

    `ease` is the id of the assignment to swap for its easier way.
    """
    enrolment = lock_thread(enrolment)
    kind = Message.Kind.EASIER if ease else Message.Kind.WORDS
    said = {"kind": kind, "staff": host, "text": text, "phrase": phrase, "assignment_id": ease}
    if sent := repeat_of(enrolment, submission, **said):
        return sent
    if enrolment.left_at:
        raise RefusedError("has_left", _("This player has left the group, so nothing was sent."))
    if ease:
        _swap_for_easier_way(enrolment, ease)
    message = enrolment.messages.create(author=Message.Author.HOST, submission=submission, **said)
    deal_with(enrolment.needs.filter(pk__lte=up_to), host)
    _refresh_phones(enrolment)
    return message


def _refresh_phones(enrolment: Enrolment) -> None:
    for place in enrolment.player.enrolments.filter(left_at=None):
        refresh_group_screens(place.group)


def _cannot_swap() -> RefusedError:
    message = _("This mission cannot be swapped any more, so nothing was sent.")
    return RefusedError("cannot_ease", message)


def _swap_for_easier_way(enrolment: Enrolment, assignment_id: int) -> None:
    assignment = missions_to_ease([enrolment.pk]).get(enrolment.pk)
    if assignment is None or assignment.pk != assignment_id:
        raise _cannot_swap()
    assignment.frozen["easier"] = True
    assignment.save()


@transaction.atomic
def restore_mission(assignment: Assignment, host: Staff) -> None:
    """Undoes a swap for the easier way, and tells the player. A repeat does nothing."""
    enrolment = lock_thread(assignment.enrolment)
    assignment = locks.reread(assignment)
    if not assignment.card.easier:
        return
    if mission_to_restore(enrolment) != assignment:
        raise _cannot_swap()
    assignment.frozen["easier"] = False
    assignment.save()
    enrolment.messages.create(
        author=Message.Author.HOST, staff=host, kind=Message.Kind.RESTORED, assignment=assignment
    )
    _refresh_phones(enrolment)


@transaction.atomic
def announce(group: Group, host: Staff, text: str, submission: str) -> None:
    """Puts the same words in each member's thread, so that each reads and answers in private."""
    locks.lock_open_group(group)
    said = {"kind": Message.Kind.ANNOUNCEMENT, "text": text, "submission": submission}
    if Message.objects.filter(enrolment__group=group, **said).exists():
        return
    copies = [
        Message(enrolment=each, author=Message.Author.HOST, staff=host, **said)
        for each in members(group)
    ]
    if not copies:
        raise RefusedError("no_players", _("This group has no players."))
    Message.objects.bulk_create(copies)
    refresh_group_screens(group)


def note_reading(staff: Staff, enrolment_ids: Collection[int]) -> None:
    """Enters each player in the audit log, for a page or a list that is about several."""
    if not enrolment_ids:
        return
    organisation = organisation_of(staff)
    entry = {"actor": staff, "action": AuditEntry.Action.SAW, "what": Topic.MESSAGES}
    recent = organisation.audit_entries.filter(**entry, at__range=clock.span_of_last(ONE_READING))
    noted = set(recent.values_list("group", "player"))
    subjects = Enrolment.objects.filter(pk__in=enrolment_ids).values_list("group", "player")
    if noted.issuperset(subjects.all()):
        return
    with transaction.atomic():
        locks.lock_organisation(organisation.pk)
        # Read again: a player may have been erased meanwhile.
        AuditEntry.objects.bulk_create(
            AuditEntry(organisation=organisation, group_id=group, player_id=player, **entry)
            for group, player in subjects
            if (group, player) not in noted
        )
