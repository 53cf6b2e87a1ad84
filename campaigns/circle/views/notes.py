"""The hosts' dated notes: a group's, one player's record, and changing one."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.decorators import for_hosts
from campaigns.circle import access
from campaigns.circle.actions import notes
from campaigns.circle.forms import NewNoteForm, NoteForm
from campaigns.core.errors import RefusedError
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Enrolment, Group, Staff
from campaigns.tables.actions.locking import lock_table
from campaigns.tables.models import Table
from campaigns.tables.views.admission import at_table, host_in, number_in
from campaigns.tables.visitors import Visitor


def _record(
    request: HttpRequest, host: Staff, group: Group, enrolment: Enrolment | None
) -> HttpResponse:
    if group.archived_at and request.method == "POST":
        raise Http404
    form = NewNoteForm(request.POST or None)
    if form.is_valid():
        notes.add_note(group, host, form.cleaned_data["text"], enrolment)
        messages.success(request, _("Saved."))
        return redirect(request.path)
    days = access.record_of(host, group, enrolment)
    context = {"group": group, "enrolment": enrolment, "form": form, "days": days}
    template = "circle/player_notes.html" if enrolment else "circle/group_notes.html"
    return render(request, template, context)


@audited(Topic.NOTES)
@for_hosts
def group_notes(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    return _record(request, host, people.group_on_record(host, group_id), None)


@audited(Topic.NOTES)
@for_hosts
def player_notes(request: HttpRequest, host: Staff, enrolment_id: int) -> HttpResponse:
    enrolment = people.enrolment_on_record(host, enrolment_id)
    return _record(request, host, enrolment.group, enrolment)


@audited(Topic.NOTES)
@for_hosts
def edit_note(request: HttpRequest, host: Staff, group_id: int, note_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    note = get_object_or_404(access.notes_in(host, group), pk=note_id)
    form = NoteForm(request.POST or None, instance=note)
    if "delete" in request.POST:
        notes.delete_note(note)
    elif form.is_valid():
        notes.save_note(note)
    else:
        return render(request, "circle/edit_note.html", {"group": group, "form": form})
    messages.success(request, _("Saved."))
    if note.enrolment_id:
        return redirect("player_notes", note.enrolment_id)
    return redirect("group_notes", group.pk)


@audited(Topic.NOTES)
@require_POST
@at_table
def quick_note(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    """Takes a note from the dashboard, on the meeting or on the player at `seat`."""
    host, form = host_in(visitor), NewNoteForm(request.POST)
    if not form.is_valid():
        raise RefusedError("bad_note", str(form.errors["text"][0]), status=400)
    with lock_table(table) as table:
        about = None
        if "seat" in request.POST:
            seats = table.seats.filter(number=number_in(request, "seat"))
            about = people.enrolments_of(host).filter(pk__in=seats.values("enrolment")).first()
            if about is None:
                raise RefusedError("gone", _("That player is no longer in this group."))
        notes.add_note(table.group, host, form.cleaned_data["text"], about)
