"""What each e-mail says, in the active language and zone. None names a person or a group."""

from dataclasses import dataclass
from datetime import datetime

from django.conf import settings
from django.urls import reverse
from django.utils import timezone
from django.utils.formats import time_format
from django.utils.translation import gettext as _

from campaigns.core import mail
from campaigns.core.components import when
from campaigns.meetings.models import MeetingDate
from campaigns.people.access import groups_in_every_organisation
from campaigns.people.models import Group, Staff
from campaigns.reminders import access
from campaigns.reminders.models import Delivery, Digest, Subscription
from campaigns.reports.evidence import gather_evidence


@dataclass(frozen=True)
class Letter:
    to: str
    subject: str
    paragraphs: list[str]
    stop_link: str

    def send(self) -> None:
        text = "\n\n".join(filter(None, self.paragraphs)) + "\n"
        mail.send(self.to, f"Labirynt: {self.subject}", text, stop_link=self.stop_link)


def full_link(name: str, *arguments: object) -> str:
    """Returns a page's full address, or nothing if there is no public one, as on a laptop."""
    return settings.PUBLIC_URL and settings.PUBLIC_URL + reverse(name, args=arguments)


def words_with_link(words: str, link: str) -> str:
    return link and f"{words}\n{link}"


def _when(moment: datetime) -> str:
    return when(timezone.localtime(moment))


def _meeting_sentence(meeting: MeetingDate) -> str:
    return _("The meeting is on: %(when)s.") % {"when": _when(meeting.starts_at)}


def _to_subscriber(subscription: Subscription, subject: str, paragraphs: list[str]) -> Letter:
    stop = full_link("stop_reminders", subscription.token)
    ending = words_with_link(_("To stop these e-mails, open this link:"), stop)
    ending = ending or _("To stop these e-mails, tell the host.")
    return Letter(subscription.email, subject, [*paragraphs, ending], stop)


def question(subscription: Subscription) -> Letter:
    """Writes the e-mail that asks the reader to confirm their address."""
    link = full_link("confirm_reminders", subscription.token)
    paragraphs = [
        _("Someone asked for reminders from the game Labirynt at this address."),
        words_with_link(_("If you want them, open this link and tap the button:"), link),
        _("The link works for 7 days. If you do nothing, you will get no reminders."),
    ]
    return _to_subscriber(subscription, _("do you want reminders?"), paragraphs)


def reminder(subscription: Subscription, delivery: Delivery) -> Letter:
    meeting = delivery.meeting
    if delivery.kind == Delivery.Kind.MISSION:
        subject, paragraphs = _("this week's mission"), _mission_paragraphs(subscription)
        paragraphs.append(_meeting_sentence(meeting))
    elif meeting.cancelled:
        subject = _("a meeting is cancelled")
        paragraphs = [
            _("This meeting is cancelled: %(when)s.") % {"when": _time_last_announced(delivery)}
        ]
    else:
        is_change = delivery.kind == Delivery.Kind.CHANGE
        subject = _("a change of plan") if is_change else _("the next meeting")
        paragraphs = [_meeting_sentence(meeting)]
        if before := _time_before_move(subscription, meeting):
            paragraphs.append(_("It was moved from: %(when)s.") % {"when": _when(before)})
    if subscription.reader == Subscription.Reader.PLAYER:
        paragraphs.append(words_with_link(_("Your page in the game:"), full_link("my_mission")))
    return _to_subscriber(subscription, subject, paragraphs)


def _time_before_move(subscription: Subscription, meeting: MeetingDate) -> datetime | None:
    """Returns the last different time that this reader was sent, or else the first planned."""
    sent = subscription.deliveries.filter(meeting=meeting, announced__isnull=False)
    last = sent.exclude(announced=meeting.starts_at).order_by("pk").last()
    return last.announced if last else meeting.moved_from


def _time_last_announced(change: Delivery) -> str:
    """Returns the time that this reader was last sent, which may be from before a move."""
    corrected = Delivery.objects.get(pk=change.occasion)
    return _when(corrected.announced or change.meeting.starts_at)


def _mission_paragraphs(subscription: Subscription) -> list[str]:
    assignment = access.mission_of(subscription.enrolment)
    assert assignment
    text = assignment.card.text
    steps = "\n".join(f"{number}. {step}" for number, step in enumerate(text.steps, start=1))
    return [_("This week's mission: %(title)s") % {"title": text.title}, steps]


def digest(choice: Digest, meeting: MeetingDate) -> Letter:
    held = gather_evidence(access.held_in(meeting.group))
    counts = _(
        "Missions held: %(held)d\nReports: %(reports)d\nConfirmations: %(confirmations)d"
    ) % {
        "held": len(held),
        "reports": sum(each.report is not None for each in held),
        "confirmations": sum(each.confirmation is not None for each in held),
    }
    hour = time_format(timezone.localtime(meeting.starts_at), "H:i")
    subject, which_group = _("before your meeting at %(hour)s") % {"hour": hour}, ""
    if number := _number_among_groups(choice.host, meeting.group):
        subject = _("%(subject)s, group %(number)d") % {"subject": subject, "number": number}
        which_group = _("This is about group number %(number)d on your Groups page.") % {
            "number": number
        }
    stop = full_link("stop_digest", choice.token)
    paragraphs = [
        which_group,
        _meeting_sentence(meeting),
        counts,
        words_with_link(_("Prepare the meeting:"), full_link("preparation", meeting.group_id)),
        words_with_link(_("To stop these e-mails, open this link:"), stop)
        or _("You can turn these e-mails off on your Account page."),
    ]
    return Letter(choice.host.email, subject, paragraphs, stop)


def _number_among_groups(host: Staff, group: Group) -> int | None:
    """Returns the group's place on the host's Groups page, if that page lists several."""
    listed = list(groups_in_every_organisation(host).filter(organisation=group.organisation_id))
    return listed.index(group) + 1 if len(listed) > 1 else None
