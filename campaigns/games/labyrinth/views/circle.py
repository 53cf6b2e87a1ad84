"""Receives the circle's taps from live pages, and serves a shared photo."""

from django.http import Http404, HttpRequest, HttpResponse
from django.views.decorators.http import require_POST, require_safe

from campaigns.circle.actions import rounds
from campaigns.circle.actions.sharing import choose_share
from campaigns.circle.gathering import Gathering, shares_on
from campaigns.circle.parts import Round
from campaigns.games.labyrinth.presenters.circle import part_on_screen
from campaigns.games.labyrinth.presenters.public_parts import PublicParts
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.games.labyrinth.presenters.viewpoint import Viewpoint
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.tables.access import load_table
from campaigns.tables.actions.locking import lock_table
from campaigns.tables.actions.screens import refresh_screens, show_table_in_room
from campaigns.tables.models import Table
from campaigns.tables.refusals import malformed_refusal, refuse_if_paused, stale_refusal
from campaigns.tables.views.admission import at_table, host_in, number_in
from campaigns.tables.visitors import Visitor
from campaigns.uploads.serving import serve_upload
from rules.labyrinth.game import LABYRINTH


def _scene(table: Table) -> Scene:
    if table.game != LABYRINTH.name or table.practice:
        raise Http404
    return Scene(table)


def _gathering(table: Table) -> Gathering:
    now = _scene(table).gathering
    if now is None:
        raise stale_refusal()
    return now


@audited(Topic.GAME)
@require_POST
@at_table
def lead(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    """Takes one of the host's steps through the parts."""
    host_in(visitor)
    part = request.POST.get("part", "")
    with lock_table(table) as table:
        now = _gathering(table)
        match request.POST.get("do"):
            case "begin_closing":
                rounds.begin_closing(now)
            case "pass":
                rounds.pass_round(now, part)
            case "back":
                rounds.go_back(now, part)
            case "show":
                rounds.show_share(now, number_in(request, "seat"), request.POST.get("version", ""))
            case "clear":
                rounds.clear_wall(now, number_in(request, "seat"))
            case "rehearse" | "agreed" as how:
                seat = number_in(request, "seat")
                rounds.start_rehearsal(now, seat, agreed_aloud=how == "agreed")
            case "line":
                rounds.turn_to_line(now, number_in(request, "seat"), number_in(request, "line"))
            case _:
                raise malformed_refusal()
        if table.set_aside:
            show_table_in_room(table)
        else:
            refresh_screens(table)


@audited(Topic.GAME)
@require_POST
@at_table
def answer(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    """Takes a player's picture or offer, from their phone, the tablet or the host."""
    if visitor.rights.only_watches:
        raise Http404
    fields = request.POST
    with lock_table(table) as table:
        now = _gathering(table)
        if not visitor.rights.is_host:
            refuse_if_paused(table)
        if "mood" in fields:
            seat = visitor.seat or number_in(request, "seat")
            rounds.set_mood(now, fields.get("part", ""), seat, fields.get("mood", ""))
        elif "kindness" in fields and (visitor.seat is None or visitor.seat in now.present):
            rounds.send_kindness(now, number_in(request, "to"), fields.get("kindness", ""))
        elif "willing" in fields and visitor.seat:
            rounds.offer_rehearsal(now, visitor.seat, is_willing=fields["willing"] == "1")
        else:
            raise malformed_refusal()
        refresh_screens(table)


@audited(Topic.GAME)
@require_POST
@at_table
def share(request: HttpRequest, table: Table, visitor: Visitor) -> None:
    """Takes a player's choice of what to show, or the host's on their word."""
    if visitor.seat is None:
        host_in(visitor)
    with lock_table(table) as table:
        evidence = _scene(table).evidence.get(visitor.seat or number_in(request, "seat"))
        shown_try = request.POST.get("try")
        if not evidence or shown_try != f"{evidence.assignment.pk}-{evidence.attempt}":
            raise stale_refusal()
        choose_share(evidence, request.POST.get("kind", ""), request.POST.get("sentence", ""))
        refresh_screens(table)


@audited(Topic.ATTACHMENT)
@require_safe
@at_table
def shared_photo(request: HttpRequest, table: Table, visitor: Visitor, seat: int) -> HttpResponse:
    """Serves a chosen photo to its owner and the hosts, and to others only while it is on show."""
    scene = _scene(load_table(table.pk))
    if not (visitor.rights.is_host or visitor.seat == seat):
        now = part_on_screen(Viewpoint(PublicParts(scene), visitor))
        if not (now and now.open is Round.SHARING and now.seat_on_show == seat):
            raise Http404
    chosen = shares_on(scene.evidence).get(seat)
    return serve_upload(request, chosen.photo if chosen else None)
