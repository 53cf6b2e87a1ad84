"""Every page, file, endpoint and socket, tried by a host who has lost a child or a group.

A route is about the child or the group if its address names one, so a new route is tried too.
"""

import pytest
from asgiref.sync import async_to_sync
from django.db import transaction

from campaigns.accounts.actions.staff import set_roles
from campaigns.console.actions import regrouping
from campaigns.people import actions as people
from tests.api.endpoints import ENDPOINTS, Setting, names_in
from tests.labirynt.permissions import PAGES, SOCKETS, TABLE_PAGES
from tests.labirynt.site import ROUTES
from tests.labirynt.test_permissions import is_refusal, sockets_let_in

OF_THE_CHILD = {"player_id", "enrolment_id", "assignment_id", "report_id", "message_id", "need_id"}
OF_THE_GROUP = OF_THE_CHILD | {"group_id", "table_id", "date_id", "match_id"}
RECORD = {
    *("group", "chronicle", "chronicle_of", "public_chronicle", "print_certificates"),
    *("archive_group", "restore_group", "group_messages", "group_notes"),
}
PERSON = {
    *("player_messages", "message_voice", "player_passport", "player_notes"),
    *("player_journal", "report_file", "player_progress", "progress_note"),
    *("person_privacy", "withdraw_consent", "export_player", "player_groups"),
}
NOTE = "I asked about dragons"


def move_the_child(world):
    fridays = people.create_group(world.add_host("Iga"), "Fridays")
    regrouping.move_to_group(world.enrolments[0], fridays, world.admin)
    return fridays


def move_the_child_who_then_leaves(world):
    people.set_membership(move_the_child(world).enrolments.get(), member=False)


def take_her_off_the_group(world):
    people.set_hosts(world.group, [world.add_host("Iga")])


def take_her_roles(world):
    set_roles(world.organisation, world.host, [])


def archive_the_group(world):
    regrouping.archive_group(world.group)


def archive_and_place_the_child(world):
    archive_the_group(world)
    fridays = people.create_group(world.add_host("Iga"), "Fridays")
    regrouping.add_to_group(world.players[0], fridays, world.admin)


LOSSES = [
    (move_the_child, OF_THE_CHILD, set()),
    (move_the_child_who_then_leaves, OF_THE_CHILD, set()),
    (take_her_off_the_group, OF_THE_GROUP, set()),
    (take_her_roles, OF_THE_GROUP, set()),
    (archive_the_group, OF_THE_GROUP, RECORD | PERSON),
    (archive_and_place_the_child, OF_THE_GROUP, RECORD),
]
"""What happens, which addresses it closes to her, and which of those she keeps."""


def after_each_loss(world):
    for lose, closed, kept in LOSSES:
        with transaction.atomic():
            lose(world)
            yield lose, closed, kept
            transaction.set_rollback(True)
        for row in (world.host, world.group, *world.enrolments):
            row.refresh_from_db()


def test_pages_and_files_close_and_no_other_page_shows_what_is_the_childs(world, site):
    world.assignment().reports.update(note=NOTE)
    private = [NOTE.encode(), world.players[0].token.encode()]
    for lose, closed, kept in after_each_loss(world):
        opened, leaking = set(), set()
        for name in PAGES | TABLE_PAGES:
            for method in ("GET", "POST") if closed & set(ROUTES[name]) else ("GET",):
                response = site.ask("host", method, site.address(name))
                if is_refusal(response) or response.status_code == 405:
                    continue
                if closed & set(ROUTES[name]):
                    opened.add(name)
                # The card's own link is in the address, and so in its page.
                if name != "card" and any(each in response.getvalue() for each in private):
                    leaking.add(name)
        assert opened == kept, lose.__name__
        assert leaking == kept & {"player_journal"}, lose.__name__


def test_endpoints_close_and_no_list_shows_what_is_the_childs(world):
    setting = Setting(world)
    world.assignment().reports.create(attempt=1, done=True, note=NOTE)
    host = setting.callers["host"]
    assert NOTE in str(host.get("assignments/"))
    for lose, closed, _kept in after_each_loss(world):
        host.heard.clear()
        for method, template in ENDPOINTS:
            is_closed = closed & set(names_in(template))
            if not is_closed and method != "GET":
                continue
            with transaction.atomic():
                status = host.send(*setting.request(method, template)).status_code
                transaction.set_rollback(True)
            assert not is_closed or status in (401, 404), (lose.__name__, method, template)
        heard = b"".join(host.heard).decode()
        assert NOTE not in heard, lose.__name__
        assert world.players[0].token not in heard, lose.__name__


@pytest.mark.parametrize("lose", [each for each, closed, _kept in LOSSES if closed is OF_THE_GROUP])
def test_no_socket_lets_her_or_her_screens_in(committed_world, lose):
    world = committed_world
    table = world.start()
    browsers = {"host": world.as_host()}
    browsers |= {kind: world.as_screen(kind) for kind in ("wall", "tablet")}
    lose(world)
    for route, surfaces in SOCKETS.items():
        for surface in surfaces:
            address = route.replace("<int:table_id>", str(table.pk))
            address = "/" + address.replace("<slug:surface>", surface)
            assert async_to_sync(sockets_let_in)(address, browsers) == set()
