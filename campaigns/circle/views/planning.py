"""The plan of a group's meetings: its parts, and its twelve outlines."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from campaigns.accounts.decorators import for_hosts
from campaigns.circle import outlines
from campaigns.circle.actions import planning
from campaigns.circle.forms import OutlineForm, PartsForm
from campaigns.circle.models import Outline
from campaigns.people import access as people
from campaigns.people.models import Group, Staff


def _outline(group: Group, number: int) -> Outline:
    if not 1 <= number <= outlines.COUNT:
        raise Http404
    return outlines.outlines_of(group)[number - 1]


@for_hosts
def meeting_plan(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    form = PartsForm(request.POST or None, instance=group)
    if form.is_valid():
        planning.save_parts(group)
        messages.success(request, _("Saved."))
        return redirect("meeting_plan", group.pk)
    context = {
        "group": group,
        "form": form,
        "outlines": outlines.outlines_of(group),
        "current": outlines.current_number(group),
    }
    return render(request, "circle/meeting_plan.html", context)


@require_POST
@for_hosts
def dismiss_parts(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    """Stops the dashboard from telling where parts are turned on."""
    planning.save_parts(people.group_of(host, group_id))
    return redirect("meeting_plan" if "choose" in request.POST else "group", group_id)


@require_safe
@for_hosts
def print_outlines(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    pages = [outlines.page_of(each) for each in outlines.outlines_of(group)]
    return render(request, "circle/outlines.html", {"group": group, "pages": pages})


@require_safe
@for_hosts
def show_outline(
    request: HttpRequest, host: Staff, group_id: int, outline: int | None = None
) -> HttpResponse:
    """Shows one outline as its printed page. With no number, it is today's."""
    group = people.group_of(host, group_id)
    shown = _outline(group, outlines.current_number(group) if outline is None else outline)
    context = {"group": group, "pages": [outlines.page_of(shown)], "is_todays": outline is None}
    return render(request, "circle/outlines.html", context)


@for_hosts
def edit_outline(request: HttpRequest, host: Staff, group_id: int, outline: int) -> HttpResponse:
    group = people.group_of(host, group_id)
    form = OutlineForm(request.POST or None, instance=_outline(group, outline))
    if "reset" in request.POST:
        planning.reset_outline(group, outline)
    elif form.is_valid():
        planning.save_outline(form.instance)
    else:
        return render(request, "circle/edit_outline.html", {"group": group, "form": form})
    messages.success(request, _("Saved."))
    return redirect("outline", group.pk, outline)
