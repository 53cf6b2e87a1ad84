"""Writing, changing and deleting the hosts' notes."""

from datetime import timedelta

from django.utils import timezone

from campaigns.circle.models import Note
from campaigns.meetings.access import held_meetings
from campaigns.people.models import Enrolment, Group, Staff

REPEAT_WINDOW = timedelta(minutes=1)


def add_note(group: Group, author: Staff, text: str, about: Enrolment | None = None) -> None:
    """Dates a note now, and ties it to today's meeting if there is one. A repeat adds nothing."""
    now = timezone.now()
    fields = {"author": author, "enrolment": about, "text": text}
    if not group.notes.filter(**fields, written_at__gt=now - REPEAT_WINDOW).exists():
        meeting = held_meetings(group).filter(began_at__date=timezone.localdate()).first()
        group.notes.create(**fields, meeting=meeting, written_at=now)


def save_note(note: Note) -> None:
    note.save()


def delete_note(note: Note) -> None:
    note.delete()
