"""What a live page sends besides the game's commands."""

from django.http import Http404, HttpRequest
from django.views.decorators.http import require_POST

from campaigns.play.actions import asides
from campaigns.play.actions.campaign import reopen_meeting
from campaigns.tables.models import Table
from campaigns.tables.views import at_table, host_in, number_in
from campaigns.tables.visitors import Visitor


@require_POST
@at_table
def signal(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    """A player raises or lowers their own signal; a host can only lower one."""
    kind = request.POST.get("kind", "")
    if visitor.seat is None:
        host_in(visitor)
        asides.set_signal(table, number_in(request, "seat"), kind, raised=False)
    else:
        asides.set_signal(table, visitor.seat, kind, raised=bool(number_in(request, "raised")))


@require_POST
@at_table
def suggest(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    if visitor.seat is None:
        raise Http404
    field, _, openings = request.POST.get("place", "").partition(" ")
    asides.suggest(table, visitor.seat, field, openings)


@require_POST
@at_table
def reopen(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    reopen_meeting(table, host_in(visitor), number_in(request, "step"))
