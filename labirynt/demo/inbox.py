"""The demo's messages. All of them are invented."""

from datetime import timedelta

from django.utils import timezone

from campaigns.accounts.actions.devices import sign_in_player
from campaigns.inbox.access import date_to_miss, waiting_for
from campaigns.inbox.actions import answering, sending
from campaigns.inbox.models import Message, ReadingTime
from campaigns.inbox.phrases import Phrase
from campaigns.missions.access import assignments_held_at
from campaigns.people.access import members
from campaigns.people.models import Desk, Staff
from campaigns.reports.actions import record_tried, write_report
from campaigns.reports.models import Report
from campaigns.tables.models import Table

MISHAP = "Pani była niemiła i uciekłam. Nie chcę tam wracać. Co mam zrobić?"
ANSWER = "Możesz pójść z bratem. We wtorek przed południem jest tam najciszej."
UNANSWERED_FOR = timedelta(days=4)


def add_messages(host: Staff, resting: Table, desk: Desk) -> None:
    """Leaves a report and an "I'm stuck" on Today, and an answer on the first player's phone."""
    # What the bots found hard was weeks ago, by the dates that the demo gives it.
    waiting_for(host).delete()
    Message.objects.all().delete()
    group = resting.group
    ReadingTime.objects.create(group=group, line="W dni robocze po 16.")
    first, second, *others = members(group)
    held = {each.enrolment_id: each for each in assignments_held_at(resting)}

    sending.tell_hosts(first, "", trouble=Phrase.LOUD, assignment=held[first.pk])
    up_to = first.needs.latest("pk").pk
    answering.answer(first, host, text=ANSWER, phrase=Phrase.COMPANY, up_to=up_to)

    held[second.pk].confirmations.all().delete()
    record_tried(held[second.pk], desk)
    write_report(held[second.pk], {"done": False, "feeling": Report.Feeling.HARD, "note": MISHAP})
    unconfirmed = [each for each in others if not held[each.pk].confirmations.exists()]
    stuck = (unconfirmed or others)[0]
    sending.tell_hosts(stuck, "", trouble=Phrase.UNCLEAR, assignment=held[stuck.pk])
    for writer in (first, second, stuck):
        sign_in_player(writer.player)
    # Long enough for the admin's first page to point at this group.
    written = timezone.now() - UNANSWERED_FOR
    stuck.messages.update(created_at=written)
    stuck.needs.update(since=written)
    if date := date_to_miss(group):
        sending.say_if_coming(others[-1], date.pk, is_coming=False)
