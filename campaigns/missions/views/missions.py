"""The catalogue and its editor, for staff."""

from typing import Any

import msgspec
from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.template.loader import render_to_string
from django.templatetags.static import static
from django.utils import translation
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaigns.accounts.decorators import for_staff
from campaigns.missions import access, drawing
from campaigns.missions.actions import editing
from campaigns.missions.cards import Card
from campaigns.missions.editor import NEW_CARD, Editor
from campaigns.missions.filtering import CatalogueFilter
from campaigns.missions.forms import JoinSetsForm
from campaigns.missions.models import Mission
from campaigns.missions.pictures import PICTURES, picture_path
from campaigns.missions.presenters import missions_by_level
from campaigns.people.access import groups_of, organisation_of
from campaigns.people.models import Staff


@for_staff
def mission_list(request: HttpRequest, staff: Staff) -> HttpResponse:
    organisation = organisation_of(staff)
    filters = CatalogueFilter(request.GET, access.skills_of(organisation))
    missions = filters.narrow(access.missions_of(organisation).select_related("author"))
    in_use = [mission for mission in missions if not mission.retired]
    context = {
        "filters": filters,
        "own": [mission for mission in in_use if not mission.is_built_in],
        "shelves": missions_by_level([mission for mission in in_use if mission.is_built_in]),
        "retired": [mission for mission in missions if mission.retired],
    }
    return render(request, "missions/list.html", context)


@for_staff
def mission_page(request: HttpRequest, staff: Staff, mission_id: int) -> HttpResponse:
    mission = access.mission_of(staff, mission_id)
    context = {
        "mission": mission,
        "tags": [Mission.Tag(tag).label for tag in mission.tags],
        "languages": [(name, code in mission.wording) for code, name in settings.LANGUAGES],
        "may_edit": access.editable_missions(staff).contains(mission),
        "may_retire": access.retirable_missions(staff).contains(mission),
        "groups": [
            (group, drawing.missions_for(group).contains(mission)) for group in groups_of(staff)
        ],
    }
    return render(request, "missions/mission.html", context)


@for_staff
def new_mission(request: HttpRequest, staff: Staff, mission_id: int | None = None) -> HttpResponse:
    """Opens the editor on an empty mission, or on a copy of `mission_id`."""
    data = request.POST or None
    start = _in_one_language(access.mission_of(staff, mission_id).card) if mission_id else NEW_CARD
    editor = Editor(data, start, access.skills_of(organisation_of(staff)))
    joining = JoinSetsForm(staff, data)
    if editor.is_valid() and joining.is_valid():
        mission = editing.write_mission(staff, editor.card(), joining.cleaned_data.get("sets", ()))
        messages.success(request, _("Saved."))
        return redirect("mission", mission.pk)
    heading = _("Copy a mission") if mission_id else _("Write a mission")
    return _editor_page(request, editor, {"heading": heading, "joining": joining})


def _in_one_language(card: Card) -> Card:
    """Drops the translation from a copy, where it would go on describing the original."""
    return msgspec.structs.replace(card, wording={card.language: card.wording[card.language]})


@for_staff
def edit_mission(request: HttpRequest, staff: Staff, mission_id: int) -> HttpResponse:
    mission = get_object_or_404(access.editable_missions(staff), pk=mission_id)
    skills = access.skills_of(organisation_of(staff))
    editor = Editor(request.POST or None, mission.card, skills, is_edit=True)
    if editor.is_valid():
        editing.edit_mission(mission, editor.card())
        messages.success(request, _("Saved."))
        return redirect("mission", mission.pk)
    return _editor_page(request, editor, {"heading": _("Edit or translate"), "mission": mission})


def _editor_page(request: HttpRequest, editor: Editor, context: dict[str, Any]) -> HttpResponse:
    context |= {"editor": editor, "languages": settings.LANGUAGES, **_preview(request, editor)}
    context["picture_addresses"] = {key: static(picture_path(key)) for key in PICTURES}
    return render(request, "missions/editor.html", context)


@require_POST
@for_staff
def preview(request: HttpRequest, staff: Staff) -> HttpResponse:
    return render(request, "missions/preview.html", _preview(request, Editor(request.POST)))


def _preview(request: HttpRequest, editor: Editor) -> dict[str, Any]:
    language = request.POST.get("preview_language")
    if language not in dict(settings.LANGUAGES):
        language = translation.get_language()
    easier = "preview_easier" in request.POST
    card = editor.card().eased() if easier else editor.card()
    with translation.override(language):
        seen = render_to_string("missions/as_seen.html", {"card": card}) if card.wording else ""
    return {"card": card, "seen": seen, "preview_language": language, "preview_easier": easier}


@require_POST
@for_staff
def retire_mission(request: HttpRequest, staff: Staff, mission_id: int) -> HttpResponse:
    mission = get_object_or_404(access.retirable_missions(staff), pk=mission_id)
    editing.set_retired(mission, retired=request.POST.get("retired") == "1")
    return redirect("mission", mission.pk)
