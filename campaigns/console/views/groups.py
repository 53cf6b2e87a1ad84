"""A host's Today page, the list of their groups, and a group's first tab."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.accounts.connections import are_cards_stale, has_got_through
from campaigns.accounts.decorators import for_hosts
from campaigns.console.hooks import admin_notices
from campaigns.console.standings import by_urgency, list_standings
from campaigns.console.views.checklist import render_checklist
from campaigns.core.listing import by_name
from campaigns.core.panels import draw_panels
from campaigns.games.labyrinth.access import campaign_of, state_of
from campaigns.games.planner.notes import term_warnings
from campaigns.inbox.actions.answering import note_reading
from campaigns.inbox.presenters import cases_for, coming_absences
from campaigns.people import access as people
from campaigns.people import actions as people_actions
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.forms import GroupForm
from campaigns.people.models import Group, Staff
from campaigns.tables.access import screens_of
from campaigns.tables.models import Screen
from campaigns.tables.pages import live_page
from campaigns.tables.visitors import as_host


@for_hosts
def today(request: HttpRequest, host: Staff) -> HttpResponse:
    standings = sorted(list_standings(people.groups_of(host)), key=by_urgency)
    running = [each.group for each in standings if each.view and not each.is_finished]
    cases, absences = cases_for(host), coming_absences(host)
    shown = {case.enrolment.pk for case in cases} | {each.enrolment_id for each in absences}
    note_reading(host, shown)
    context = {
        "cases": cases,
        "absences": absences,
        "standings": standings,
        "gathering": [each for each in standings if each.is_gathering],
        "term_warnings": term_warnings(running),
        "form": GroupForm(),
        "notices": draw_panels(admin_notices, host),
    }
    return render(request, "console/today.html", context)


@for_hosts
def group_list(request: HttpRequest, host: Staff) -> HttpResponse:
    form = GroupForm(request.POST or None)
    if form.is_valid():
        return redirect("group", people_actions.create_group(host, form.cleaned_data["name"]).pk)
    archived = "archived" in request.GET
    groups = people.groups_of(host, archived=archived)
    listing = by_name(request, groups)
    standings = list_standings(groups.filter(pk__in=[group.pk for group in listing.page]))
    context = {"form": form, "listing": listing, "archived": archived, "standings": standings}
    return render(request, "console/group_list.html", context)


@audited(Topic.GAME)
@for_hosts
def group_page(request: HttpRequest, host: Staff, group_id: int) -> HttpResponse:
    """Shows a group's dashboard, or its checklist before any campaign, or its archive page."""
    group = people.group_on_record(host, group_id)
    if group.archived_at:
        return _render_archived_group(request, host, group)
    if table := campaign_of(group):
        needs_connecting = are_cards_stale(request, group) and not has_got_through(request, group)
        wall = screens_of(group).filter(kind=Screen.Kind.WALL).first()
        context = {"group": group, "needs_connecting": needs_connecting, "wall": wall}
        return live_page(request, "console/dashboard.html", table, as_host(host), **context)
    return render_checklist(request, group)


def _render_archived_group(request: HttpRequest, host: Staff, group: Group) -> HttpResponse:
    table = campaign_of(group)
    enrolments = people.enrolments_on_record(host).filter(group=group)
    context = {
        "group": group,
        "enrolments": enrolments.order_by("player__sort_key", "pk"),
        "finished": table if table and state_of(table).ending else None,
    }
    return render(request, "console/archived_group.html", context)
