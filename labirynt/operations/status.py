"""What the status page and `labirynt status` say, each fact with what to do about it."""

import os
import shutil
from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import DatabaseError
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from campaigns.core import clock
from campaigns.people.models import Organisation
from labirynt import __version__
from labirynt.backups import keeping
from labirynt.operations import copies, health, outcomes, saved_mail, unsent
from labirynt.smtp import Trouble

STALE_BACKUP = timedelta(days=2)
LITTLE_SPACE = 1024**3
TASKS = {
    "back_up": gettext_lazy("Making the daily backup"),
    "build_zip": gettext_lazy("Building an export"),
    "enforce_retention": gettext_lazy("Deleting data whose time is up"),
    "finish_uploads": gettext_lazy("Preparing photos and voice notes"),
    "send_notices": gettext_lazy("Sending notifications"),
    **dict.fromkeys(
        ("send_due_mail", "send_invitation", "send_questions", "send_reset"),
        gettext_lazy("Sending e-mail"),
    ),
}
MAIL_TROUBLES = {
    Trouble.SERVER: (
        gettext_lazy("Connecting to the mail server"),
        gettext_lazy("Reminders wait, and are tried again. Check the e-mail settings."),
    ),
    Trouble.NOT_TAKEN: (
        gettext_lazy("An e-mail was not sent"),
        gettext_lazy(
            "Reminders are tried again until the meeting. An address may be mistyped. "
            "Hosts see which on the player's page “Carer and reminders”."
        ),
    ),
    Trouble.UNCONFIRMED: (
        gettext_lazy("An e-mail may not have arrived"),
        gettext_lazy(
            "The mail server did not confirm it. It is not sent again, so nobody gets two."
        ),
    ),
}
LOST_MAIL_MATTERS_FOR = timedelta(days=3)


@dataclass(frozen=True)
class Finding:
    topic: str
    title: str
    fact: str
    advice: str = ""
    is_fine: bool = True
    hint: str = ""
    """A command or a setting. It is for whoever has a terminal, so no page shows it."""

    def for_terminal(self) -> dict[str, Any]:
        fields = asdict(self)
        hint = fields.pop("hint")
        return fields | {"advice": f"{self.advice} {hint}".strip()}


def findings(*, for_everyone: bool, organisation: Organisation | None = None) -> list[Finding]:
    """Lists the status page's rows.

    Unless `for_everyone`, failures of work that one organisation asked for are left out.
    Only the reader's own `organisation` has its groups named.
    """
    version = Finding(
        "version", _("Version"), f"Labirynt {__version__}.", _("It does not update itself.")
    )
    return [
        _backup(),
        *_copy(),
        *_unused_mail(),
        *_tasks(for_everyone, organisation),
        *_services(),
        _disk(),
        version,
    ]


def _moment(at: datetime) -> str:
    return date_format(timezone.localtime(at), "DATETIME_FORMAT")


def _backup() -> Finding:
    title = _("Last backup")
    if settings.DEMO:
        return Finding("backup", title, _("The demo makes no backups."))
    backups = keeping.list_backups()
    times = [each.made_at for each in backups if not each.is_from_future]
    last = max(filter(None, [*times, outcomes.last_success(outcomes.MANUAL_BACKUP)]), default=None)
    fact = f"{_moment(last)}." if last else _("There is none yet.")
    if len(times) < len(backups):
        fact += " " + _("Some backups are dated in the future. Check this computer's clock.")
    if not settings.BACKUP_DIR.parent.is_dir():
        lost = _("The backup folder is missing. Connect its disk.")
        return Finding(
            "backup", title, fact, lost, is_fine=False, hint="Or check LABIRYNT_BACKUP_DIR."
        )
    if not _can_write_backups():
        locked = _("Nothing can be saved in the backup folder. Check its permissions and its disk.")
        return Finding("backup", title, fact, locked, is_fine=False)
    if last is None or timezone.now() - last > STALE_BACKUP:
        return Finding(
            "backup",
            title,
            fact,
            _("Save a backup now."),
            is_fine=False,
            hint="Run `labirynt backup`.",
        )
    if not keeping.is_scheduled():
        return Finding("backup", title, fact, _("Daily backups are turned off."))
    if not settings.BACKUP_PASSPHRASE:
        plain = _("The daily backups on this computer are not encrypted.")
        return Finding("backup", title, fact, plain, hint="Set LABIRYNT_BACKUP_PASSPHRASE.")
    return Finding("backup", title, fact)


def _copy() -> list[Finding]:
    if settings.DEMO:
        return []
    title, last = _("A copy away from this computer"), copies.last_copy_at()
    fact = f"{_moment(last)}." if last else _("There is none yet.")
    if not copies.is_copy_due():
        return [Finding("copy", title, fact)]
    advice = _("If this disk fails, its backups go with it. Save a copy elsewhere each month.")
    hint = "Run `labirynt backup` to another disk, or copy one and run `labirynt status --copied`."
    return [Finding("copy", title, fact, advice, is_fine=False, hint=hint)]


def _unused_mail() -> list[Finding]:
    if not saved_mail.is_set_aside():
        return []
    fact = _("None is sent, because this server now has several organisations.")
    advice = _("Whoever runs the server can set it up for all of them.")
    return [
        Finding(
            "mail", _("E-mail"), fact, advice, is_fine=False, hint="Set EMAIL_URL and EMAIL_FROM."
        )
    ]


def _can_write_backups() -> bool:
    """Whether the backup folder is writable, or its parent if the folder is yet to be made."""
    folder = settings.BACKUP_DIR if settings.BACKUP_DIR.exists() else settings.BACKUP_DIR.parent
    return folder.is_dir() and os.access(folder, os.W_OK)


def _tasks(for_everyone: bool, organisation: Organisation | None) -> list[Finding]:
    scheduled = {entry["task"] for entry in settings.CELERY_BEAT_SCHEDULE.values()}
    found = []
    for each in outcomes.failures():
        if each.task == Trouble.NOT_TAKEN:
            found += _unsent_mail(each, organisation)
        elif each.task in MAIL_TROUBLES:
            found.append(_mail_failure(each))
        elif for_everyone or each.task in scheduled:
            found.append(_failure(each, each.task in scheduled))
    return found or [Finding("tasks", _("Failed tasks"), _("None in the last five weeks."))]


def _last_failure(failure: outcomes.Failure, cause: str) -> str:
    values = {"when": _moment(failure.at), "error": cause, "times": failure.times}
    return _("Last failure: %(when)s (%(error)s). Failures: %(times)s.") % values


def _unsent_mail(failure: outcomes.Failure, organisation: Organisation | None) -> list[Finding]:
    """Describes the failure until each of its addresses has been written to, or is removed."""
    with suppress(DatabaseError):
        if not unsent.is_any_in_use():
            return []
    finding = _mail_failure(failure)
    if places := organisation and unsent.places_in(organisation):
        where = _("Check: %(places)s.") % {"places": ", ".join(places)}
        finding = replace(finding, advice=f"{finding.advice} {where}")
    return [finding]


def _mail_failure(failure: outcomes.Failure) -> Finding:
    """Describes a mail failure. A later success clears the server's, but not a lost message's."""
    title, advice = map(str, MAIL_TROUBLES[Trouble(failure.task)])
    fact = _last_failure(failure, failure.error)
    if failure.has_worked_since:
        return Finding("mail", title, fact, _("It has worked since."))
    matters = failure.task == Trouble.SERVER or clock.is_within_last(
        LOST_MAIL_MATTERS_FOR, failure.at
    )
    return Finding("mail", title, fact, advice, is_fine=not matters)


def _failure(failure: outcomes.Failure, is_scheduled: bool) -> Finding:
    name = failure.task.rpartition(".")[2]
    title = str(TASKS.get(name, _("Background work")))
    fact = _last_failure(failure, f"{name}, {failure.error}")
    if failure.has_worked_since:
        return Finding("tasks", title, fact, _("It has worked since."))
    advice = _("It is tried again by itself.") if is_scheduled else _("Try it again.")
    more = _("If it keeps failing, check the log, the disk space and the settings.")
    return Finding("tasks", title, fact, f"{advice} {more}", is_fine=False)


def _services() -> list[Finding]:
    found = health.check()
    services = {
        "database": (_("Database"), _("Nothing works without it. Start it again.")),
        "channel_layer": (
            _("Live updates"),
            _("Meetings go on, but screens are a little slower. Start Redis again."),
        ),
        "worker": (
            _("Background work"),
            _("Meetings go on, but backups, exports and e-mail wait. Restart the worker and beat."),
        ),
    }
    return [
        Finding(topic, title, _("Working."))
        if getattr(found, topic)
        else Finding(topic, title, _("No answer."), advice, is_fine=False)
        for topic, (title, advice) in services.items()
    ]


def _disk() -> Finding:
    folders: list[Path] = [settings.DATA_DIR, settings.BACKUP_DIR]
    free = min(shutil.disk_usage(each).free for each in folders if each.is_dir())
    title, fact = _("Disk space"), _("Free: %(size)s.") % {"size": filesizeformat(free)}
    if free >= LITTLE_SPACE:
        return Finding("disk", title, fact)
    advice = _("On a full disk no move can be saved. Move old backups away, or add space.")
    return Finding("disk", title, fact, advice, is_fine=False)
