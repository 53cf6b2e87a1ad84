"""Sets of missions and their files, for staff."""

from typing import Any

from django.contrib import messages
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.decorators import for_staff
from campaigns.core.errors import RefusedError
from campaigns.missions import access, drawing, set_files
from campaigns.missions.actions import editing, importing
from campaigns.missions.forms import ImportForm, SetForm
from campaigns.missions.models import MOST_IN_A_SET, MissionSet
from campaigns.missions.presenters import missions_by_level
from campaigns.people.access import groups_of, organisation_of
from campaigns.people.models import Staff


@for_staff
def set_list(request: HttpRequest, staff: Staff) -> HttpResponse:
    in_use = Q(missions__retired=False)
    sets = access.sets_of(staff).annotate(
        size=Count("missions", in_use),
        basics=Count("missions", in_use & Q(missions__special=False)),
    )
    context = {"sets": sets.order_by("sort_key", "pk"), "needed": drawing.basics_needed()}
    return render(request, "missions/set_list.html", context)


@for_staff
def set_page(request: HttpRequest, staff: Staff, set_id: int) -> HttpResponse:
    mission_set = access.set_of(staff, set_id)
    missions = list(mission_set.missions.filter(retired=False).select_related("author"))
    context = {
        "set": mission_set,
        "shelves": missions_by_level(missions),
        "supply": drawing.Supply.of(missions),
        "needed": drawing.basics_needed(),
        "may_edit": access.editable_sets(staff).contains(mission_set),
        "groups": [(group, drawing.chosen_set(group) == mission_set) for group in groups_of(staff)],
    }
    return render(request, "missions/set.html", context)


@for_staff
def new_set(request: HttpRequest, staff: Staff, set_id: int | None = None) -> HttpResponse:
    """Opens the editor on an empty set, or on a copy of `set_id`."""
    start = list(access.set_of(staff, set_id).missions.all()) if set_id else []
    mission_set = MissionSet(organisation=organisation_of(staff), author=staff)
    return _set_editor(request, staff, mission_set, {"missions": start})


@for_staff
def edit_set(request: HttpRequest, staff: Staff, set_id: int) -> HttpResponse:
    row = get_object_or_404(access.editable_sets(staff), pk=set_id)
    initial = {"name": row.name, "shared": row.shared, "missions": row.missions.all()}
    return _set_editor(request, staff, row, initial)


def _set_editor(
    request: HttpRequest, staff: Staff, mission_set: MissionSet, initial: dict[str, Any]
) -> HttpResponse:
    form = SetForm(staff, request.POST or None, initial)
    form.merges = mission_set.pk is not None
    if form.is_valid():
        editing.save_set(mission_set, **form.cleaned_data)
        messages.success(request, _("Saved."))
        if not access.sets_of(staff).contains(mission_set):
            return redirect("mission_sets")
        return redirect("mission_set", mission_set.pk)
    context = {
        "set": mission_set,
        "form": form,
        "shelves": missions_by_level(form.on_offer.select_related("author")),
        "ticked": form.ticked(),
        "needed": drawing.basics_needed(),
    }
    return render(request, "missions/set_editor.html", context)


@require_POST
@for_staff
def delete_set(request: HttpRequest, staff: Staff, set_id: int) -> HttpResponse:
    try:
        editing.delete_set(get_object_or_404(access.editable_sets(staff), pk=set_id))
    except RefusedError as refusal:
        messages.error(request, refusal.message)
        return redirect("mission_set", set_id)
    messages.success(request, _("The set is deleted. Its missions are still in the catalogue."))
    return redirect("mission_sets")


@for_staff
def export_set(request: HttpRequest, staff: Staff, set_id: int) -> HttpResponse:
    contents = set_files.contents_of(access.set_of(staff, set_id))
    name = f"{slugify(contents.name, allow_unicode=True) or 'missions'}.json"
    return HttpResponse(
        set_files.write(contents),
        content_type="application/json",
        headers={"Content-Disposition": content_disposition_header(True, name)},
    )


@for_staff
def import_set(request: HttpRequest, staff: Staff) -> HttpResponse:
    """Previews an uploaded file, then imports it when the person confirms.

    The preview's form carries the contents, so nothing is stored until then.
    """
    if "contents" in request.POST:
        return _confirm_import(request, staff)
    form = ImportForm(request.POST, request.FILES) if request.method == "POST" else ImportForm()
    if not form.is_valid():
        context = {"form": form, "megabytes": set_files.MOST_MEGABYTES, "most": MOST_IN_A_SET}
        return render(request, "missions/import.html", context)
    contents = form.cleaned_data["file"]
    plan = importing.plan_import(staff, contents)
    context = {
        "name": contents.name,
        "plan": plan,
        "new": sum(known is None for _card, known in plan.missions),
        "contents": set_files.write(contents, indent=None),
    }
    return render(request, "missions/import_preview.html", context)


def _confirm_import(request: HttpRequest, staff: Staff) -> HttpResponse:
    try:
        contents = set_files.read(request.POST["contents"])
    except RefusedError as refusal:
        messages.error(request, refusal.message)
        return redirect("import_mission_set")
    mission_set = importing.import_set(staff, contents)
    messages.success(request, _("The set is imported. No group draws from it until you choose it."))
    return redirect("mission_set", mission_set.pk)
