"""What live pages send about the wall and the story, none of which is a move."""

from django.http import Http404, HttpRequest
from django.views.decorators.http import require_POST

from campaigns.games.labyrinth.actions import stage
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.tables.models import Table
from campaigns.tables.views.admission import at_table, host_in, number_in
from campaigns.tables.visitors import Visitor
from rules.labyrinth.game import LABYRINTH


@audited(Topic.GAME)
@require_POST
@at_table
def turn_page(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    host_in(visitor)
    if table.game != LABYRINTH.name:
        raise Http404
    stage.turn_to_page(table, request.POST.get("part", ""), number_in(request, "page"))


@audited(Topic.GAME)
@require_POST
@at_table
def end_moments(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    host_in(visitor)
    stage.end_moments(table, number_in(request, "step"))


@audited(Topic.GAME)
@require_POST
@at_table
def effect(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    host_in(visitor)
    stage.set_effect(table, request.POST.get("effect", ""), is_on=bool(number_in(request, "on")))


@audited(Topic.GAME)
@require_POST
@at_table
def quiet(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    if visitor.seat is None:
        raise Http404
    stage.ask_for_quiet(table, visitor.seat, is_wanted=bool(number_in(request, "on")))
