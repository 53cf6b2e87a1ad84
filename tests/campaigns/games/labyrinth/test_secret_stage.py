"""Rule 20, under the real server: before the Book opens, no byte tells of what follows it."""

import re
from collections import defaultdict
from http.client import HTTPConnection
from itertools import product

import pytest
from django.conf import settings
from django.test import Client
from django.urls import URLResolver, get_resolver
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from campaigns.accounts.actions.desks import invite_desk
from campaigns.accounts.visitors import PLAYER_COOKIE
from campaigns.games.labyrinth.actions.campaign import start_practice
from campaigns.games.labyrinth.actions.stage import end_moments
from campaigns.tables.visitors import Surface
from rules.labyrinth import commands
from rules.labyrinth.state import Phase, StoryPart
from tests.campaigns.games.labyrinth.secrecy import secrets_in
from tests.campaigns.tables.driving import open_prompt
from tests.servers import Server
from tests.world import World

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
PATIENCE = 60
LANGUAGES = ("en", "pl")
EVERY_VISIT = list(product(("visitor", "player", "desk", "wall"), LANGUAGES))


def routes(patterns=None, prefix="/"):
    for each in get_resolver().url_patterns if patterns is None else patterns:
        route = prefix + str(each.pattern)
        assert "(?P" not in route, "The crawler fills in path() routes only."
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, route)
        else:
            yield route


class Crawler:
    def __init__(self, world, server):
        self.world, self.server = world, server
        self.visitors = {
            "visitor": Client(),
            "player": world.as_player(),
            "desk": world.as_desk(),
            "wall": world.as_screen(),
        }
        self.invitation = invite_desk(world.library)
        self.opened = set()

    def values(self):
        """For each parameter of a route, values that lead to real things."""
        world, table = self.world, self.world.table
        held = table.assignments.filter(enrolment=world.enrolments[0]).order_by("pk").last()
        return defaultdict(
            lambda: [1],
            table_id=[table.pk],
            group_id=[world.group.pk],
            enrolment_id=[world.enrolments[0].pk],
            assignment_id=[held.pk if held else 1],
            mission_id=[world.organisation.missions.first().pk],
            library_id=[world.library.pk],
            code=[held.code if held else "AAAAAA"],
            token=[world.players[0].token, self.invitation.token, table.screens.get().token],
            surface=list(Surface),
            part=[StoryPart.FINALE],
            kind=["item"],
            name=["rules"],
        )

    def paths(self):
        values = self.values()
        for route in routes():
            # A table's actions only take a POST, so one surface of each is enough.
            is_action = re.match(r"/tables/.*>/\w+/$", route)
            names = PARAMETER.findall(route)
            for chosen in product(*(values[name][: 1 if is_action else None] for name in names)):
                yield PARAMETER.sub("{}", route).format(*chosen)
        yield from ("/no-such-page/", "/api/v1/schema/?format=json")

    def headers(self, who, language):
        cookies = self.visitors[who].cookies
        headers = {"Accept-Language": language}
        headers["Cookie"] = "; ".join(f"{name}={each.value}" for name, each in cookies.items())
        if PLAYER_COOKIE in cookies:
            headers["Authorization"] = f"Bearer {cookies[PLAYER_COOKIE].value}"
        return headers

    def fetch(self, path, headers):
        connection = HTTPConnection("127.0.0.1", self.server.port, timeout=PATIENCE)
        try:
            connection.request("GET", path, headers=headers)
            response = connection.getresponse()
            return response.status, response.read().decode("utf-8", "replace")
        finally:
            connection.close()

    def first_message(self, path, headers):
        url = self.server.url.replace("http", "ws") + path
        try:
            with connect(
                url, origin=self.server.url, additional_headers=headers, proxy=None
            ) as socket:
                return 200, socket.recv(PATIENCE)
        except InvalidStatus as refusal:
            return refusal.response.status_code, ""

    def leaks(self, visits, paths=None):
        found = {}
        paths, table = paths or list(self.paths()), self.world.table
        for who, language in visits:
            headers = self.headers(who, language)
            answers = {path: self.fetch(path, headers) for path in paths}
            for surface in Surface:
                path = f"/tables/{table.pk}/{surface}/socket/"
                answers[path] = self.first_message(f"{path}?language={language}", headers)
            for path, (status, text) in answers.items():
                assert status < 500, (who, path, self.server.output)
                if status == 200:
                    self.opened.add((who, path))
                if words := secrets_in(text):
                    found[who, language, path] = words
        return found

    def static_leaks(self):
        folder = settings.ASSETS_DIR / "static"
        found = {}
        for file in filter(lambda path: path.is_file(), folder.rglob("*")):
            path = "/static/" + file.relative_to(folder).as_posix()
            status, text = self.fetch(path, {})
            assert status == 200, path
            if words := secrets_in(path + " " + text):
                found[path] = words
        return found


def is_about_to_open_the_book(state):
    return open_prompt(state, "book") and not state.story.due


def assert_the_check_fires_after_the_book(world, crawler):
    table = f"/tables/{world.table.pk}"
    assert crawler.opened >= {
        ("player", "/api/v1/schema/"),
        ("player", f"/api/v1{table}/"),
        ("player", "/me/help/chronicle/"),
        ("player", "/me/help/practice/game/"),
        ("player", f"{table}/board/socket/"),
    }
    opening = world.act(commands.OpenBook())
    end_moments(world.table, opening.number)
    leaks = crawler.leaks(product(["player", "wall"], LANGUAGES), ["/me/board/"])
    for language in LANGUAGES:
        assert ("player", language, "/me/board/") in leaks
        assert ("player", language, f"{table}/board/socket/") in leaks
        assert ("wall", language, f"{table}/wall/socket/") in leaks


@pytest.fixture
def world(transactional_db):
    world = World(["Ania", "Bartek"])
    world.start()
    start_practice(world.enrolments[0])
    return world


def test_nothing_tells_of_the_second_stage_until_the_book_opens(world):
    with Server() as server:
        crawler = Crawler(world, server)
        assert crawler.static_leaks() == {}
        world.play_until(is_about_to_open_the_book)
        assert crawler.leaks(product(["player"], LANGUAGES)) == {}
        assert_the_check_fires_after_the_book(world, crawler)


@pytest.mark.long
def test_nothing_tells_anyone_of_it_at_any_point_in_either_language(world):
    with Server() as server:
        crawler = Crawler(world, server)
        for is_there in (
            lambda state: True,
            lambda state: open_prompt(state, "lay"),
            lambda state: state.turn.phase is Phase.MISSIONS,
            lambda state: state.turn.phase is Phase.BETWEEN,
            lambda state: state.board.arrived,
            is_about_to_open_the_book,
        ):
            assert not world.play_until(is_there).board.dungeon
            assert crawler.leaks(EVERY_VISIT) == {}
        assert crawler.opened >= {("desk", "/desk/"), ("wall", "/screen/"), ("visitor", "/")}
        assert_the_check_fires_after_the_book(world, crawler)


@pytest.mark.parametrize(
    "text",
    ["DUNGEON", "#altar-1", "a crystal", "Lochy", "o\\u0142tarz", "Kryształ Żywiołu", "terapia"],
)
def test_the_check_knows_each_word(text):
    assert secrets_in(text)


def test_the_check_lets_the_crystal_ball_pass():
    assert secrets_in("The Crystal Ball. Kryształowa kula, Kryształową kulę.") == set()
