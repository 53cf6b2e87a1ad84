"""Adds to a thread what a player, a carer or a desk says."""

from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.inbox import access
from campaigns.inbox.models import Message, Need
from campaigns.meetings.access import open_dates
from campaigns.missions.models import Assignment
from campaigns.people import locks
from campaigns.people.consent import is_barred
from campaigns.people.models import Enrolment, Player
from campaigns.reports.models import Report
from campaigns.tables.actions.screens import refresh_group_screens

Author, Kind = Message.Author, Message.Kind


def lock_thread(enrolment: Enrolment) -> Enrolment:
    """Locks the organisation and rereads the enrolment. Refuses if its thread is closed."""
    locks.lock_organisation(enrolment.group.organisation_id)
    enrolment = locks.reread(enrolment)
    if enrolment.group.archived_at or is_barred(enrolment.player_id):
        raise RefusedError("thread_closed", _("Messages cannot be sent in this group any more."))
    return enrolment


def repeat_of(enrolment: Enrolment, submission: str, **said: Any) -> Message | None:
    """Finds the message that this key has already sent. With other words it is a new one."""
    return enrolment.messages.filter(submission=submission, **said).first() if submission else None


def _append(enrolment: Enrolment, need: Need.Kind, **said: Any) -> Message:
    """Adds a message that waits for a host."""
    message = enrolment.messages.create(**said)
    enrolment.needs.create(kind=need, message=message)
    return message


@transaction.atomic
def tell_hosts(
    enrolment: Enrolment,
    text: str,
    *,
    trouble: str = "",
    author: Message.Author = Author.PLAYER,
    assignment: Assignment | None = None,
    submission: str = "",
) -> Message:
    """Sends words, or with a `trouble` an "I'm stuck". Either waits for a host."""
    enrolment = lock_thread(enrolment)
    said = {"author": author, "text": text, "phrase": trouble}
    if sent := repeat_of(enrolment, submission, **said):
        return sent
    kind, need = (Kind.STUCK, Need.Kind.STUCK) if trouble else (Kind.WORDS, Need.Kind.WORDS)
    if author == Author.DESK:
        need = Need.Kind.DESK_NOTE
    message = _append(
        enrolment, need, kind=kind, assignment=assignment, submission=submission, **said
    )
    refresh_group_screens(enrolment.group)
    return message


@transaction.atomic
def say_if_coming(
    enrolment: Enrolment,
    date_id: int,
    *,
    is_coming: bool,
    author: Message.Author = Author.PLAYER,
    submission: str = "",
) -> None:
    """Records an absence from one date, or takes it back. Saying what stands adds nothing.

    A carer neither sees nor takes back what the player said, so for them only their own stands.
    """
    enrolment = lock_thread(enrolment)
    kind = Kind.COMING if is_coming else Kind.ABSENT
    if repeat_of(enrolment, submission, kind=kind):
        return
    date = open_dates(enrolment.group).filter(pk=date_id, cancelled=False).first()
    if date is None or enrolment.left_at:
        raise RefusedError("no_such_meeting", _("That meeting is over or cancelled."))
    takes_back_any = is_coming and author == Author.PLAYER
    standing = access.absences() if takes_back_any else access.absences_said_by(author)
    if standing.filter(enrolment=enrolment, date=date).exists() == is_coming:
        enrolment.messages.create(
            author=author, kind=kind, date=date, date_was=date.starts_at, submission=submission
        )
        refresh_group_screens(enrolment.group)


def copy_from_report(report: Report, before: Report | None) -> None:
    """Keeps what is new in a player's own report: words, a voice note or Hard.

    The caller holds the lock. The copy stays as it is when the report changes.
    """
    before = before or Report()
    is_hard = report.feeling == Report.Feeling.HARD
    text = report.note if report.note != before.note else ""
    voice_id = report.voice_id if report.voice_id != before.voice_id else None
    has_become_hard = is_hard and before.feeling != report.feeling
    if report.entered_by_id or not (text or voice_id or has_become_hard):
        return
    _append(
        report.assignment.enrolment,
        Need.Kind.WORDS if text or voice_id else Need.Kind.HARD,
        author=Author.PLAYER,
        kind=Kind.REPORT,
        text=text,
        voice_id=voice_id,
        was_hard=is_hard,
        report=report,
        assignment=report.assignment,
    )


@transaction.atomic
def mark_seen(player: Player, up_to: int) -> None:
    """Notes that the player has seen the hosts' messages up to this one, and no newer."""
    locks.lock_organisation(player.organisation_id)
    if access.unseen_by(player).filter(pk__lte=up_to).update(seen_at=timezone.now()):
        for enrolment in player.enrolments.filter(left_at=None):
            refresh_group_screens(enrolment.group)
