"""What a player is told before writing: who reads it, when, and whom to ring."""

import re
from dataclasses import dataclass

from django.utils.translation import gettext as _

from campaigns.inbox.models import Helplines, ReadingTime
from campaigns.people.access import members_of
from campaigns.people.models import Group, Organisation, Role

POLISH_TIME = "Europe/Warsaw"


@dataclass(frozen=True)
class Helpline:
    purpose: str
    number: str

    @property
    def digits(self) -> str:
        return re.sub(r"[^0-9+]", "", self.number)


@dataclass(frozen=True)
class Readers:
    hosts: list[str]
    admins: list[str]
    """Those who can read it besides the hosts."""
    when: str
    helplines: list[Helpline]


def helplines_of(organisation: Organisation) -> Helplines:
    """Returns the confirmed numbers, or else unsaved ones: 112, and in Poland two helplines."""
    if confirmed := Helplines.objects.filter(organisation=organisation).first():
        return confirmed
    usual = Helplines(organisation=organisation, emergency="112")
    if organisation.time_zone == POLISH_TIME:
        usual.young, usual.adults = "116 111", "800 70 2222"
    return usual


def readers_of(group: Group) -> Readers:
    organisation = group.organisation
    hosts = list(members_of(organisation, Role.Kind.HOST).filter(hosted_groups=group))
    admins = members_of(organisation, Role.Kind.ADMIN)
    line = ReadingTime.objects.filter(group=group).values_list("line", flat=True).first()
    numbers = helplines_of(organisation)
    helplines = [
        Helpline(_("In danger"), numbers.emergency),
        Helpline(_("To talk, under 18"), numbers.young),
        Helpline(_("To talk, adults"), numbers.adults),
    ]
    return Readers(
        hosts=[host.name for host in hosts],
        admins=[admin.name for admin in admins if admin not in hosts],
        when=line or _("By the next meeting."),
        helplines=[each for each in helplines if each.number],
    )
