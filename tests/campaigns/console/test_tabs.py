"""A group's four tabs, and how far a host's weekly tasks are from Today."""

import re

import pytest
from django.urls import reverse

from campaigns.inbox.actions.sending import tell_hosts
from campaigns.meetings.access import next_dates
from campaigns.progress.models import Tracking
from campaigns.tables.actions.screens import open_screen
from campaigns.tables.models import Screen

PAGES_UNDER = {
    "Meet": "group short_games connect_phones",
    "Prepare": "preparation dates schedule group_hours planner meeting_plan story group_missions"
    " paper_kit returned_cards send_missions_home",
    "Players": "players group_messages group_notes chronicle group_consent",
    "Set up": "group_settings choose_library screens cardboard group_progress",
}


@pytest.fixture
def host(world):
    world.close_first_meeting()
    return world.as_host()


def in_sight(page):
    """The page's content, less what is folded away, which would cost one more tap."""
    content = page.text.partition("<main")[2]
    return re.sub(r"<details(?![^>]* open).*?</details>", "", content, flags=re.DOTALL)


def links_on(page):
    return set(re.findall(r'<a [^>]*href="(/[^"#]*)', in_sight(page)))


def test_opening_the_wall_for_the_first_time_makes_its_link(world, host):
    assert 'name="open" value="wall"' in host.get(reverse("group", args=[world.group.pk])).text
    url, press = reverse("screens", args=[world.group.pk]), {"open": "wall", "follow": "1"}
    led_to = {host.post(url, press).url for _twice in range(2)}
    assert led_to == {reverse("screen_link", args=[Screen.objects.get(kind="wall").token])}


def test_every_weekly_task_is_within_two_taps_of_today(world, host):
    group, ania = world.group.pk, world.enrolments[0]
    Tracking.objects.create(group=world.group, goals=True)
    wall = open_screen(world.table, Screen.Kind.WALL)
    tell_hosts(ania, "Where is the desk?")
    today = host.get(reverse("today"))
    after_one_tap = [host.get(link) for link in links_on(today)]
    reached = links_on(today).union(*map(links_on, after_one_tap))
    tasks = {
        "open the wall": reverse("screen_link", args=[wall.token]),
        "print the cards": reverse("print_mission_cards", args=[group]),
        "send missions home": reverse("send_missions_home", args=[group]),
        "enter returned cards": reverse("returned_cards", args=[group]),
        "read the outline": reverse("outline", args=[group, 2]),
        "move the date": reverse("move_date", args=[next_dates().first().pk]),
        "note on the meeting": reverse("group_notes", args=[group]),
        "note on a player": reverse("player_notes", args=[ania.pk]),
        "write to a player": reverse("player_messages", args=[world.enrolments[1].pk]),
        "see a ladder": reverse("player_missions", args=[ania.pk]),
        "see goals": reverse("player_goals", args=[ania.pk]),
    }
    assert [task for task, address in tasks.items() if address not in reached] == []
    assert {host.get(address).status_code for address in tasks.values()} == {200}
    assert f'action="{reverse("player_messages", args=[ania.pk])}"' in in_sight(today)
    for button in ("Begin the meeting", "Send to everyone"):
        assert any(f"{button}</button>" in in_sight(page) for page in after_one_tap), button


def test_there_are_four_tabs_and_each_page_marks_its_own(world, host):
    for tab, routes in PAGES_UNDER.items():
        for route in routes.split():
            page = host.get(reverse(route, args=[world.group.pk])).text
            tabs = page.partition('aria-label="This group"')[2].partition("</nav>")[0]
            assert re.findall(r">([^<]+)</a>", tabs) == list(PAGES_UNDER), route
            assert re.findall(r'aria-current="\w+">([^<]+)', tabs) == [tab], route


def test_a_players_page_shows_nothing_private_beside_their_code(world, host):
    ania = world.enrolments[0]
    tell_hosts(ania, "I was afraid")
    world.group.notes.create(text="Avoids the desk", enrolment=ania)
    page = host.get(reverse("player", args=[ania.pk]))
    shown = in_sight(page)
    assert shown.index(reverse("player_messages", args=[ania.pk])) < shown.index("card-link")
    assert "Save the private settings" in page.text
    for private in ("I was afraid", "Avoids the desk", "Save the private settings", "Bartek"):
        assert private not in shown
