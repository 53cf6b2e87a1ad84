"""The catalogue, for hosts."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.missions import access
from campaigns.missions.models import Mission
from campaigns.people.access import organisation_of
from campaigns.people.models import Staff
from campaigns.people.visit import for_staff


@for_staff
def mission_list(request: HttpRequest, staff: Staff) -> HttpResponse:
    missions = list(access.missions_of(organisation_of(staff)))
    basics = [mission for mission in missions if not mission.special]
    context = {
        "strands": [
            (strand.label, [mission for mission in basics if mission.strand == strand])
            for strand in Mission.Strand
        ],
        "specials": [mission for mission in missions if mission.special],
    }
    return render(request, "missions/list.html", context)


@for_staff
def mission(request: HttpRequest, staff: Staff, mission_id: int) -> HttpResponse:
    row = get_object_or_404(access.missions_of(organisation_of(staff)), pk=mission_id)
    context = {"mission": row, "tags": [Mission.Tag(tag).label for tag in row.tags]}
    return render(request, "missions/mission.html", context)
