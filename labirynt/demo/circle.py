"""The demo's check-ins, shares and notes. All of them are invented."""

from datetime import timedelta
from itertools import cycle

from django.utils import timezone

from campaigns.circle.actions.sharing import choose_share
from campaigns.circle.models import Mood, Share
from campaigns.circle.parts import ASKING_MOOD
from campaigns.people.models import Staff
from campaigns.reports.held import evidence_at
from campaigns.tables.models import Table

SENTENCE = "Przy ladzie była kolejka, ale udało mi się poczekać."
MEETING_NOTE = "Grupa woli przerwę przed ruchami. Przynieść więcej karteczek. (demo)"
PLAYER_NOTE = "Woli pokazać zdanie na kartce. Chętnie opowiada o mapach. (demo)"


def add_circle(host: Staff, table: Table) -> None:
    """Turns every part on for a group that is between meetings, and gives it a past."""
    group = table.group
    group.check_in = group.sharing_round = group.rehearsal = group.check_out = True
    group.save()
    pictures = cycle(["tense", "calm", "tired", "lively", "unsure", "calm", "calm"])
    for meeting in table.meetings.order_by("number"):
        when = {"day": timezone.localdate(meeting.began_at), "turn": meeting.number}
        Mood.objects.bulk_create(
            Mood(enrolment=came.enrolment, part=part, picture=next(pictures), **when)
            for came in meeting.attendances.filter(present=True)
            for part in ASKING_MOOD
        )
    last = table.meetings.latest("number")
    written = {"meeting": last, "author": host, "written_at": last.began_at + timedelta(hours=1)}
    group.notes.create(text=MEETING_NOTE, **written)
    group.notes.create(text=PLAYER_NOTE, enrolment=group.enrolments.first(), **written)
    # The last player has said that they won't come.
    coming = evidence_at(table)[:-1]
    for evidence, kind in zip(coming[-2:], (Share.Kind.SENTENCE, Share.Kind.MISSION), strict=True):
        choose_share(evidence, kind, SENTENCE)
