"""Every write to reports, ratings and confirmations. Each shows on the host's dashboard."""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.core.errors import RefusedError
from campaigns.missions.models import Assignment
from campaigns.people import locks
from campaigns.people.consent import allows_media
from campaigns.people.models import Desk, Staff
from campaigns.reports import hooks
from campaigns.reports.attachments import attachments_of
from campaigns.reports.evidence import Evidence, evidence_for
from campaigns.reports.models import Confirmation, Report, TriedVisit
from campaigns.tables.actions.locking import lock_table
from campaigns.tables.actions.screens import refresh_screens
from campaigns.uploads import actions as uploads
from campaigns.uploads.models import Upload

TAKE_BACK_WINDOW = timedelta(hours=12)


def awaits_verdict(assignment: Assignment) -> bool:
    """Says whether the mission is held, and not yet judged at the meeting under way."""
    judged_today = assignment.verdicts.filter(meeting__closed_at=None)
    return assignment.status == Assignment.Status.HELD and not judged_today.exists()


def _already_judged() -> RefusedError:
    message = _("The host has already looked at this mission, so the report cannot change.")
    return RefusedError("already_judged", message)


def check_open(assignment: Assignment) -> None:
    """Refuses unless the mission still awaits its verdict."""
    if not awaits_verdict(assignment):
        raise _already_judged()


def write_report(
    assignment: Assignment,
    answers: dict[str, Any],
    by: Staff | None = None,
    *,
    attempt: int | None = None,
    submission: str = "",
) -> Report:
    """Saves or changes the report, for as long as the mission awaits its verdict.

    `attempt` is the one that the form was opened for. A first report on it is kept even if it
    comes after the verdict, as one written with no signal may; it changes nothing in the game.
    A `photo` or `voice` answer is a file to attach, or False to remove the one attached.
    """
    with lock_table(assignment.table) as table:
        # A request with a file waits for the lock only here, and its player may be erased by now.
        locks.reread(assignment)
        if submission and (sent := assignment.reports.filter(submission=submission).first()):
            return sent
        evidence = evidence_for(assignment)
        attempt = attempt or evidence.attempt
        report = assignment.reports.filter(attempt=attempt).first()
        was_judged = attempt < evidence.attempt
        if attempt > evidence.attempt or (was_judged and report):
            raise _already_judged()
        if not was_judged:
            check_open(evidence.assignment)
        before = copy(report)
        report = report or Report(assignment=assignment, attempt=attempt, is_late=was_judged)
        # The key outlives a host's edit, which the phone's repeat must not overwrite.
        report.submission = submission or report.submission
        replaced = _set_answers(report, {**answers, "entered_by": by})
        report.save()
        for tell in hooks.report_written:
            tell(report, before)
        kept = attachments_of(Report.objects.filter(pk=report.pk))
        for upload in replaced:
            if upload not in kept:
                uploads.discard(upload)
        refresh_screens(table)
        return report


def _set_answers(report: Report, answers: dict[str, Any]) -> list[Upload]:
    """Puts the answers and files on the report, and returns the uploads that they replace."""
    replaced = []
    for name, answer in answers.items():
        if name not in Upload.Kind.values:
            setattr(report, name, answer)
        elif answer and not allows_media(report.assignment.enrolment.player_id):
            message = _("Photos and voice notes are turned off. Send the report without them.")
            raise RefusedError("no_consent", message)
        elif answer is not None:
            replaced.append(getattr(report, name))
            organisation = report.assignment.table.group.organisation
            kind = Upload.Kind(name)
            setattr(report, name, uploads.store(organisation, answer, kind) if answer else None)
    if not report.done:
        report.help = ""
    return [upload for upload in replaced if upload]


def rate_help(assignment: Assignment, attempt: int, level: int | None) -> None:
    if level is None:
        assignment.ratings.filter(attempt=attempt).delete()
    else:
        assignment.ratings.update_or_create(attempt=attempt, defaults={"level": level})


def check_day_of_visit(assignment: Assignment, day: date | None) -> None:
    given = timezone.localdate(assignment.given_at)
    # A phone in another time zone may be a day ahead.
    if day and not given <= day <= timezone.localdate() + timedelta(days=1):
        message = _("Choose a day between getting the mission and today.")
        raise RefusedError("impossible_day", message, status=400)


def is_withdrawn(assignment: Assignment) -> bool:
    """Says whether the mission was undone, or replaced before it had any verdict."""
    if assignment.status == Assignment.Status.CLOSED:
        return not assignment.verdicts.exists()
    return assignment.status == Assignment.Status.VOID


def _withdrawn() -> RefusedError:
    return RefusedError("withdrawn", _("This mission was withdrawn, so it needs no confirmation."))


def confirm(assignment: Assignment, desk: Desk, *, with_help: bool) -> tuple[Confirmation, bool]:
    """Confirms the current try, and returns its confirmation and whether that is new.

    Confirming twice changes nothing. A confirmation after the verdict is kept, but does not change
    the tiles that were dealt.
    """
    if is_withdrawn(assignment):
        raise _withdrawn()
    values = {"source": Confirmation.Source.DESK, "desk": desk, "library": desk.library}
    return _record_confirmation(assignment, {**values, "with_help": with_help})


def record_stamp(assignment: Assignment, host: Staff) -> tuple[Confirmation, bool]:
    """Records that the host saw a stamp on the printed card. Returns as `confirm`."""
    values = {"source": Confirmation.Source.STAMP, "library": assignment.enrolment.chosen_library}
    return _record_confirmation(assignment, {**values, "recorded_by": host})


@transaction.atomic
def record_dated_stamp(assignment: Assignment, host: Staff, day: date | None) -> None:
    """Records a stamp and its day together, so that a refused day leaves no stamp."""
    record_stamp(assignment, host)
    date_stamp(assignment, day)


def _record_confirmation(
    assignment: Assignment, values: dict[str, Any]
) -> tuple[Confirmation, bool]:
    with lock_table(assignment.table) as table:
        evidence = evidence_for(assignment)
        status = evidence.assignment.status
        if status == Assignment.Status.VOID:
            raise _withdrawn()
        if evidence.confirmation:
            return evidence.confirmation, False
        confirmation = assignment.confirmations.create(attempt=_latest_try(evidence), **values)
        refresh_screens(table)
        return confirmation, True


def _latest_try(evidence: Evidence) -> int:
    is_closed = evidence.assignment.status == Assignment.Status.CLOSED
    return max(evidence.attempt - 1, 1) if is_closed else evidence.attempt


def record_tried(assignment: Assignment, desk: Desk) -> bool:
    """Records "Came and tried", and says whether that is new.

    It is not if the mission is confirmed, or if this library has said so already today.
    """
    with lock_table(assignment.table) as table:
        evidence = evidence_for(assignment)
        if is_withdrawn(evidence.assignment):
            raise _withdrawn()
        if evidence.confirmation or tried_today(evidence, desk):
            return False
        assignment.tried_visits.create(
            attempt=_latest_try(evidence), desk=desk, library=desk.library
        )
        refresh_screens(table)
        return True


def tried_today(evidence: Evidence, desk: Desk) -> TriedVisit | None:
    """Returns the "Came and tried" that stands, if this desk's library gave it today."""
    visit = evidence.tried
    is_today = visit and timezone.localdate(visit.created_at) == timezone.localdate()
    return visit if visit and is_today and visit.library_id == desk.library_id else None


def take_back_tried(assignment: Assignment, desk: Desk) -> None:
    """Undoes this desk's recent "Came and tried", and leaves those of earlier days."""
    with lock_table(assignment.table) as table:
        since = timezone.now() - TAKE_BACK_WINDOW
        assignment.tried_visits.filter(desk=desk, created_at__gt=since).delete()
        refresh_screens(table)


def date_stamp(assignment: Assignment, day: date | None) -> None:
    """Sets the day of the visit that the recorded stamp stands for. None means "not known"."""
    check_day_of_visit(assignment, day)
    with lock_table(assignment.table) as table:
        stamp = _stamp_on(assignment)
        if stamp is None:
            raise RefusedError("no_stamp", _("This mission has no stamp now. Record one first."))
        stamp.visited_on = day
        stamp.save(update_fields=["visited_on"])
        refresh_screens(table)


def _stamp_on(assignment: Assignment) -> Confirmation | None:
    found = evidence_for(assignment).confirmation
    return found if found and found.source == Confirmation.Source.STAMP else None


def can_take_back(answer: Confirmation | TriedVisit, desk: Desk) -> bool:
    is_recent = timezone.now() - answer.created_at < TAKE_BACK_WINDOW
    return answer.desk_id == desk.pk and is_recent


def take_back_confirmation(assignment: Assignment, desk: Desk) -> None:
    """Undoes a slip, at the desk that made it."""
    with lock_table(assignment.table) as table:
        confirmation = assignment.confirmations.order_by("attempt").last()
        if confirmation is None:
            return
        if not can_take_back(confirmation, desk):
            message = _(
                "Only the device that confirmed a mission can take that back, on the same day."
            )
            raise RefusedError("cannot_take_back", message)
        confirmation.delete()
        refresh_screens(table)


def remove_stamp(assignment: Assignment) -> None:
    with lock_table(assignment.table) as table:
        if stamp := _stamp_on(assignment):
            stamp.delete()
        refresh_screens(table)


@dataclass(frozen=True)
class ReturnedCard:
    """What a host has read from one player's paper card."""

    assignment: Assignment
    is_stamped: bool | None
    """None where a desk has confirmed the mission, which no stamp replaces."""
    day: date | None
    answers: dict[str, Any]
    """The report's answers, or nothing if the report is to stay as it is."""


@transaction.atomic
def enter_returned_cards(cards: Iterable[ReturnedCard], host: Staff) -> None:
    """Saves the stamps and reports of all the cards, or of none if one is refused."""
    for card in cards:
        if card.is_stamped:
            record_dated_stamp(card.assignment, host, card.day)
        elif card.is_stamped is not None:
            remove_stamp(card.assignment)
        if card.answers:
            write_report(card.assignment, card.answers, host)
