"""Reports and confirmations. Each shows on the host's dashboard at once."""

from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.errors import RefusedError
from campaigns.missions.models import Assignment
from campaigns.people.consent import allows_media
from campaigns.people.models import Desk, Staff
from campaigns.reports.evidence import evidence_for
from campaigns.reports.models import Confirmation, Report
from campaigns.tables.actions import locked, touch
from campaigns.uploads import actions as uploads
from campaigns.uploads.models import Upload

TAKE_BACK_WINDOW = timedelta(hours=12)


def awaits_verdict(assignment: Assignment) -> bool:
    """Held, and not yet judged at the meeting that is going on."""
    judged_today = assignment.verdicts.filter(meeting__closed_at=None)
    return assignment.status == Assignment.Status.HELD and not judged_today.exists()


def _already_judged() -> RefusedError:
    message = _("The host has already looked at this mission, so the report cannot change.")
    return RefusedError("already_judged", message)


def check_open(assignment: Assignment) -> None:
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
    with locked(assignment.table) as table:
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
        report = report or Report(assignment=assignment, attempt=attempt)
        # The key outlives a host's edit, which the phone's repeat must not overwrite.
        report.submission = submission or report.submission
        replaced = _fill_in(report, {**answers, "entered_by": by})
        report.save()
        for upload in replaced:
            uploads.discard(upload)
        touch(table)
        return report


def _fill_in(report: Report, answers: dict[str, Any]) -> list[Upload]:
    """Returns the uploads that the report no longer holds."""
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


def confirm(assignment: Assignment, desk: Desk, *, with_help: bool) -> tuple[Confirmation, bool]:
    """The mission's confirmation, and whether it is new: a second one changes nothing.

    A late one is kept as well. It never changes a deal that has been made.
    """
    values = {"source": Confirmation.Source.DESK, "desk": desk, "library": desk.library}
    return _record(assignment, {**values, "with_help": with_help})


def record_stamp(assignment: Assignment, host: Staff) -> tuple[Confirmation, bool]:
    """The host has seen a library's stamp on the printed card."""
    values = {"source": Confirmation.Source.STAMP, "library": assignment.enrolment.group.library}
    return _record(assignment, {**values, "recorded_by": host})


def _record(assignment: Assignment, values: dict[str, Any]) -> tuple[Confirmation, bool]:
    with locked(assignment.table) as table:
        assignment.refresh_from_db(fields=["status"])
        if assignment.status == Assignment.Status.VOID:
            raise RefusedError(
                "withdrawn", _("This mission was withdrawn, so it needs no confirmation.")
            )
        confirmation, is_new = Confirmation.objects.get_or_create(
            assignment=assignment, defaults=values
        )
        if is_new:
            touch(table)
        return confirmation, is_new


def can_take_back(confirmation: Confirmation, desk: Desk) -> bool:
    is_recent = timezone.now() - confirmation.created_at < TAKE_BACK_WINDOW
    return confirmation.desk_id == desk.pk and is_recent


def take_back(assignment: Assignment, desk: Desk) -> None:
    """Undoes a slip, at the desk that made it."""
    with locked(assignment.table) as table:
        confirmation = Confirmation.objects.filter(assignment=assignment).first()
        if confirmation is None:
            return
        if not can_take_back(confirmation, desk):
            message = _(
                "Only the device that confirmed a mission can take that back, on the same day."
            )
            raise RefusedError("cannot_take_back", message)
        confirmation.delete()
        touch(table)


def remove_stamp(assignment: Assignment) -> None:
    with locked(assignment.table) as table:
        Confirmation.objects.filter(
            assignment=assignment, source=Confirmation.Source.STAMP
        ).delete()
        touch(table)
