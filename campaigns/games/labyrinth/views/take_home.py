"""Missions as pictures and PDFs: a player saves their own, and a host sends them to families."""

from django.db.models import QuerySet
from django.http import FileResponse, Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.text import slugify
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from campaigns.accounts.decorators import for_hosts, for_players
from campaigns.games.labyrinth import access
from campaigns.games.labyrinth.presenters.take_home import (
    describe_company,
    describe_week,
    draw_mission_picture,
)
from campaigns.missions.access import assignments_held_at, assignments_of_host
from campaigns.missions.models import Assignment
from campaigns.missions.take_home.files import write_pdf, write_png, write_zip
from campaigns.people.access import group_of
from campaigns.people.audit import EXPORTED, audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Group, Player, Staff


def _find_own_mission(player: Player) -> Assignment | None:
    seat = access.current_seat(player)
    return (
        assignments_held_at(seat.table).filter(enrolment=seat.enrolment).first() if seat else None
    )


def _missions_held_in(group: Group) -> QuerySet[Assignment]:
    table = access.campaign_of(group)
    held = assignments_held_at(table) if table else Assignment.objects.none()
    return held.filter(enrolment__left_at=None).order_by("enrolment")


@require_safe
@for_players
def own_picture_page(request: HttpRequest, player: Player) -> HttpResponse:
    """Shows a plain image to press and save: over HTTP, browsers have no way to share a file."""
    assignment = _find_own_mission(player)
    if assignment is None:
        return redirect("my_mission")
    week = [*describe_week(assignment), *describe_company(assignment)]
    context = {"card": assignment.card, "week": week}
    return render(request, "games/labyrinth/own_picture.html", context)


@require_safe
@for_players
def own_picture(request: HttpRequest, player: Player) -> FileResponse:
    assignment = _find_own_mission(player)
    if assignment is None:
        raise Http404
    picture = draw_mission_picture(assignment, with_partners=True)
    return FileResponse(write_png(picture), filename=f"{picture.name}.png")


@audited(Topic.PRINTOUTS, writing=None)
@require_safe
@for_hosts
def send_missions_home(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = group_of(host, group_id)
    context = {"group": group, "assignments": _missions_held_in(group)}
    return render(request, "games/labyrinth/send_missions_home.html", context)


@audited(Topic.PRINTOUTS, reading=EXPORTED, writing=None)
@require_safe
@for_hosts
def download_mission(
    request: HttpRequest, host: Staff, assignment_id: int, extension: str
) -> FileResponse:
    held = assignments_of_host(host).filter(status=Assignment.Status.HELD)
    assignment = get_object_or_404(held, pk=assignment_id)
    picture = draw_mission_picture(assignment, for_paper=extension == "pdf")
    file = write_pdf([picture]) if extension == "pdf" else write_png(picture)
    return FileResponse(file, as_attachment=True, filename=f"{picture.name}.{extension}")


@audited(Topic.PRINTOUTS, reading=EXPORTED, writing=None)
@require_safe
@for_hosts
def download_all_missions(
    request: HttpRequest, host: Staff, group_id: int, extension: str
) -> FileResponse:
    held = _missions_held_in(group_of(host, group_id))
    pictures = [draw_mission_picture(each, for_paper=extension == "pdf") for each in held]
    if not pictures:
        raise Http404
    file = write_pdf(pictures) if extension == "pdf" else write_zip(pictures)
    name = slugify("Labirynt " + _("Missions"))
    return FileResponse(file, as_attachment=True, filename=f"{name}.{extension}")
