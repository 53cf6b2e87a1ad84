"""Every page, opened and posted to by every kind of person."""

import re

import pytest
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver, reverse

from campaigns.evaluation.actions import build_zip
from campaigns.people import actions as people
from campaigns.people.models import Role
from campaigns.play.access import campaign_of
from campaigns.play.models import StoryText
from campaigns.tables.actions import open_screen
from campaigns.uploads import actions as uploads
from campaigns.uploads.tasks import prepare_upload
from campaigns.week.actions import sharing
from rules.labyrinth.commands import FinishToday
from rules.labyrinth.state import StoryPart
from tests.campaigns.missions.writing import write
from tests.campaigns.uploads.samples import encoded, halves, sent
from tests.world import World

NOBODY = set()
HOST, PLAYER, WALL, TABLET = {"host"}, {"player"}, {"wall"}, {"tablet"}
TEAM = PLAYER | {"teammate"}
OUR_STAFF = {"host", "other host", "admin"}
STAFF = OUR_STAFF | {"foreign staff"}
HOSTS = STAFF - {"admin"}
PLAYERS = TEAM | {"foreign player"}
EVERYONE = STAFF | PLAYERS | WALL | TABLET | {"visitor", "desk", "foreign desk"}


def routes(names, allowed):
    return dict.fromkeys(names.split(), allowed)


PAGES = {
    **routes("front health set_language sign_in sign_out player_sign_out desk_code", EVERYONE),
    # Here the link itself is the permission.
    **routes("card invitation desk_invitation screen_link", EVERYONE),
    **routes("carer_week carer_calendar confirm_reminders stop_reminders stop_digest", EVERYONE),
    # These hold nothing of anybody's.
    **routes("manifest service_worker", EVERYONE),
    "first_account": NOBODY,
    **routes("new_mission preview_mission mission_sets new_mission_set import_mission_set", STAFF),
    **routes("copy_mission retire_mission print_desk_guide", OUR_STAFF),
    **routes("mission_set copy_mission_set export_mission_set", OUR_STAFF),
    **routes("edit_mission edit_mission_set delete_mission_set", HOST | {"admin"}),
    "library_photo": OUR_STAFF | TEAM | {"desk"},
    **routes("account password api_tokens libraries missions guide guide_image", STAFF),
    **routes("library invite_desk print_desk_invitation revoke_desk mission", OUR_STAFF),
    **routes("organisation organisation_settings exports", {"admin", "foreign staff"}),
    **routes("staff_member invite_again download_zip", {"admin"}),
    **routes("today groups digest_settings", HOSTS),
    **routes("group choose_library schedule start_campaign players preparation story", HOST),
    **routes("story_part restore_story_part group_settings correct finish_today screens", HOST),
    **routes("chronicle chronicle_of print_player_cards print_mission_cards", HOST),
    **routes("print_certificates player membership new_card report_for revoke_api_token", HOST),
    **routes("dates move_date cancel_date restore_date group_missions player_missions", HOST),
    **routes("player_journal player_sharing report_file", HOST),
    **routes("my_mission my_start my_board my_help how_to_play my_story my_chronicle", PLAYERS),
    **routes("my_settings my_practice my_practice_game", PLAYERS),
    **routes("my_journal my_library my_calendar my_sharing", PLAYERS),
    **routes("my_report my_report_file my_desk_card", PLAYER),
    "my_certificate": TEAM,
    **routes("desk desk_library desk_guide", {"desk", "foreign desk"}),
    "mission_code": {"desk"},
    "screen": WALL | TABLET,
}
SURFACES = {"host": HOST, "board": TEAM, "home": TEAM, "wall": WALL, "tablet": TABLET}
# These are limited twice: to those who hold the surface in the address, and to these people.
TABLE_PAGES = {
    # The wall's commands get as far as the rules, which accept none from it.
    **routes("table_poll table_command", EVERYONE),
    "table_bot": EVERYONE - WALL,
    **routes("table_undo table_redo table_pause table_reopen table_stamp", HOST),
    "table_signal": HOST | TEAM,
    "table_suggest": TEAM,
}


def page_routes(patterns=None, prefix=""):
    """Each route's name, and the names of its arguments."""
    found = {}
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern)
        if route.startswith("api/"):
            continue
        if isinstance(each, URLResolver):
            found |= page_routes(each.url_patterns, route)
        else:
            assert each.name not in found
            found[each.name] = re.findall(r"<\w+:(\w+)>", route)
    return found


def ready_photo(world):
    upload = uploads.store(world.organisation, sent(encoded(halves())), "photo")
    prepare_upload(upload.pk)
    return upload


class Site:
    """A finished campaign and a running one, and something real for every argument."""

    def __init__(self, world):
        world.start()
        world.act(FinishToday())
        finished = campaign_of(world.group)
        world.start()
        world.close_first_meeting()
        people.set_roles(world.organisation, world.admin, [Role.Kind.ADMIN])
        other_host, foreign = world.add_host("Olga"), World()
        foreign.start()
        people.invite_again(other_host)
        invitation, assignment = people.invite_desk(world.library), world.assignment()
        export = world.organisation.exports.create(dialect="standard")
        build_zip(export)
        part = next(iter(StoryPart))
        StoryText.objects.create(group=world.group, part=part, title="Ours", text="Ours")
        report = assignment.reports.create(attempt=1, done=True, photo=ready_photo(world))
        world.library.photos.create(place="desk", upload=ready_photo(world))
        own_mission = write(world.as_host())
        mission_set = world.organisation.mission_sets.create(
            name="Ours", author=world.host, shared=True
        )
        reminders = sharing.subscribe(world.enrolments[0], "carer", "carer@example.org", "en")
        sharing.set_digest(world.host, wanted=True)
        carer = sharing.share(world.enrolments[0])
        browsers = {
            "visitor": Client(),
            "player": world.as_player(1),
            "teammate": world.as_player(2),
            "desk": world.as_desk(),
            "wall": world.as_screen("wall"),
            "tablet": world.as_screen("tablet"),
            "host": world.as_host(),
            "other host": world.as_staff(other_host),
            "admin": world.as_admin(),
            "foreign staff": foreign.as_admin(),
            "foreign player": foreign.as_player(),
            "foreign desk": foreign.as_desk(),
        }
        assert browsers.keys() == EVERYONE
        self.browsers = {
            who: (each, each.cookies.output(header="")) for who, each in browsers.items()
        }
        self.usual = {
            "group_id": world.group.pk,
            "table_id": world.table.pk,
            "library_id": world.library.pk,
            "enrolment_id": world.enrolments[0].pk,
            "staff_id": world.host.pk,
            "desk_id": world.desk.pk,
            "invitation_id": invitation.pk,
            "token_id": world.host.api_tokens.create(name="R").pk,
            "assignment_id": assignment.pk,
            "mission_id": assignment.mission_id,
            "export_id": export.pk,
            "report_id": report.pk,
            "set_id": mission_set.pk,
            "date_id": world.group.dates.latest("starts_at").pk,
            "place": "desk",
            "code": assignment.code,
            "part": part.value,
            "kind": "item",
            "surface": "host",
        }
        self.special = {
            "card": {"token": world.players[0].token},
            "invitation": {"token": other_host.token},
            "desk_invitation": {"token": invitation.token},
            "screen_link": {"token": open_screen(finished, "wall").token},
            "first_account": {"token": f"0-{'a' * 26}"},
            "edit_mission": {"mission_id": own_mission.pk},
            "stop_digest": {"token": world.host.digest.token},
            **routes("carer_week carer_calendar", {"token": carer.token}),
            **routes("confirm_reminders stop_reminders", {"token": reminders.token}),
            **routes("report_file my_report_file", {"kind": "photo"}),
            "guide": {"name": "rules"},
            "guide_image": {"name": "picture"},
            **routes("print_certificates my_certificate", {"table_id": finished.pk}),
        }

    def address(self, name, **chosen):
        values = {**self.usual, **self.special.get(name, {}), **chosen}
        return reverse(name, kwargs={key: values[key] for key in ROUTES[name]})

    def ask(self, who, method, address):
        """Whatever the request does is rolled back, cookies included."""
        browser, cookies = self.browsers[who]
        browser.cookies.clear()
        browser.cookies.load(cookies)
        with transaction.atomic():
            response = browser.generic(method, address)
            transaction.set_rollback(True)
        return response

    def let_in(self, address):
        """Who gets past the door, for each method that the page has."""
        answers = {}
        for method in ("GET", "POST"):
            responses = {who: self.ask(who, method, address) for who in EVERYONE}
            if any(each.status_code != 405 for each in responses.values()):
                answers[method] = {who for who, each in responses.items() if not is_refusal(each)}
        assert answers
        return answers


def is_refusal(response):
    to_sign_in = response.get("Location", "").startswith("/sign-in/?next=")
    is_neutral = "Please stamp or initial" in response.content.decode(errors="replace")
    is_enrolling = response.wsgi_request.path == "/desk/enrol/"
    return response.status_code == 404 or to_sign_in or (is_neutral and not is_enrolling)


ROUTES = page_routes()


@pytest.fixture
def site(world, settings, tmp_path):
    settings.MEDIA_ROOT = tmp_path
    # The guides' pictures are generated, so one stands in for them.
    assets = tmp_path / "assets"
    (assets / "docs/guides/images").mkdir(parents=True)
    (assets / "docs/guides/images/picture.png").touch()
    (assets / "docs/guides/rules.en.md").symlink_to(settings.ASSETS_DIR / "docs/guides/rules.en.md")
    (assets / "static").symlink_to(settings.ASSETS_DIR / "static")
    settings.ASSETS_DIR = assets
    return Site(world)


def test_every_route_is_in_the_table():
    assert ROUTES.keys() == PAGES.keys() | TABLE_PAGES.keys()


def test_every_page_lets_in_exactly_the_people_in_the_table(site):
    expected = {site.address(name): allowed for name, allowed in PAGES.items()}
    for name, allowed in TABLE_PAGES.items():
        for surface, holders in SURFACES.items():
            expected[site.address(name, surface=surface)] = allowed & holders
    wrong = [
        (method, address, found ^ allowed)
        for address, allowed in expected.items()
        for method, found in site.let_in(address).items()
        if found != allowed
    ]
    assert wrong == []


def test_opening_a_page_changes_nothing_and_it_is_never_cached(site):
    for name, allowed in PAGES.items():
        for who in sorted(allowed & {"host", "admin", "player", "desk", "wall"})[:1]:
            with CaptureQueriesContext(connection) as queries:
                response = site.ask(who, "GET", site.address(name))
            writes = [
                each["sql"] for each in queries if re.match("INSERT|UPDATE|DELETE", each["sql"])
            ]
            # The exports' pages give up on lost zips.
            assert [each for each in writes if "evaluation_export" not in each] == [], name
            assert "no-store" in response["Cache-Control"], name
            assert "default-src 'self'" in response["Content-Security-Policy"], name


def test_an_id_too_large_for_the_database_is_only_a_missing_page(site):
    for name, allowed in (PAGES | routes(" ".join(TABLE_PAGES), HOST)).items():
        for argument in (each for each in ROUTES[name] if each.endswith("_id")):
            address = site.address(name, **{argument: 10**30})
            statuses = {
                site.ask(min(allowed), each, address).status_code for each in ("GET", "POST")
            }
            assert statuses <= {404, 405}, address
    assert site.ask("player", "GET", f"/tables/{10**30}/board/").status_code == 404
