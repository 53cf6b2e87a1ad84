"""Picture surveys on a phone, and the host's pages and printouts."""

import re

import pytest
from django.urls import reverse
from playwright.sync_api import expect

from campaigns.people.models import Staff
from labirynt.demo.progress import add_progress
from rules.labyrinth.state import Phase
from tests.browser.inspection import NARROW, faults
from tests.campaigns.progress.making import add_goal, add_measure, answer, survey_of, turn_on

pytestmark = pytest.mark.browser
FITS = "(box) => box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight"


def sheets(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format="A4", prefer_css_page_size=True)))


def test_a_player_taps_faces_and_takes_one_back(room):
    turn_on(room.world)
    phone = room.open(room.world.as_player(), NARROW)
    phone.goto(reverse("my_survey"))
    assert faults(phone, thorough=False) == []
    first, second = (phone.get_by_role("group").nth(place) for place in (0, 1))
    first.get_by_text("Very good").click()
    second.get_by_text("So-so").click()
    second.get_by_text("Skip this question").click()
    phone.get_by_role("button", name="Send the answers").click()
    expect(phone.get_by_text("Thank you. That is all.")).to_be_visible()
    assert [each.value for each in survey_of(room.world).questions()] == [5, *[None] * 4]


def test_the_note_shows_only_what_is_ticked_and_needs_no_network_for_it(room):
    world = room.world
    world.play_to(Phase.BETWEEN, turn=1)
    add_progress(world.host)
    host = room.open(world.as_host(), NARROW)
    host.goto(reverse("progress_note", args=[world.enrolments[0].pk]))
    host.context.set_offline(True)
    note = host.get_by_role("article")
    host.get_by_label("A few words from you").fill("Well <done>")
    parts = {
        "The player's own answers": ["How it felt", "It is not a zero."],
        "Your and the librarians' ratings of help": ["librarian", "It is not a zero."],
        "Personal goals": ["We are aiming for"],
    }
    plain = note.inner_text()
    assert "Well <done>" in plain
    for label, texts in parts.items():
        assert not any(each in plain for each in texts)
        host.get_by_label(label).check()
        assert all(each in note.inner_text() for each in texts)
        host.get_by_label(label).uncheck()
        assert note.inner_text() == plain


def test_a_rating_or_an_observation_is_removed_only_after_a_question(room):
    world = room.world
    turn_on(world)
    goal, measure = add_goal(world, level=1), add_measure(world, {3: 7})
    host = room.open(world.as_host())
    for route, owner, rows, value in (
        ("player_goal", goal, goal.ratings, "+1"),
        ("player_measure", measure, measure.observations, "7"),
    ):
        host.goto(reverse(route, args=[owner.enrolment_id, owner.pk]))
        host.evaluate(
            "() => { window.confirm = (text) => { window.asked = text; return false; }; }"
        )
        host.locator("[name^=remove_]").click()
        assert host.evaluate("window.asked").endswith(f": {value}")
        assert rows.exists()


def test_a_phone_gives_goals_and_questions_the_whole_width(room):
    world = room.world
    turn_on(world)
    goal = add_goal(world, level=1)
    for client, path, text, row in (
        (world.as_host(), reverse("player_goals", args=[goal.enrolment_id]), "td", ".scores tr"),
        (world.as_admin(), reverse("survey_questions"), ".grow", "#player form"),
    ):
        page = room.open(client, NARROW)
        page.goto(path)
        for fold in page.locator("#scores > summary").all():
            fold.click()
        whole = page.locator(row).last
        width = whole.locator(text).last.bounding_box()["width"]
        assert width == pytest.approx(whole.bounding_box()["width"], abs=1)


def test_a_phone_shows_the_whole_of_a_long_level_or_question_as_it_is_typed(room):
    world = room.world
    turn_on(world)
    for client, path in (
        (world.as_host(), reverse("new_goal", args=[world.enrolments[0].pk])),
        (world.as_admin(), reverse("new_survey_question", args=["player"])),
    ):
        page = room.open(client, NARROW)
        page.goto(path)
        box = page.get_by_role("textbox").last
        box.fill("Goes to the desk and asks a prepared question. " * 4)
        assert box.evaluate(FITS)


def test_a_phone_puts_the_form_for_today_above_the_history(room):
    world = room.world
    turn_on(world)
    goal, measure = add_goal(world, level=1), add_measure(world, {3: 7})
    host = room.open(world.as_host(), NARROW)
    for path, history in (
        (reverse("player_goals", args=[goal.enrolment_id]), ".scores"),
        (reverse("player_measure", args=[goal.enrolment_id, measure.pk]), "form .list"),
    ):
        host.goto(path)
        form, past = (host.locator(each).bounding_box() for each in ("[type=date]", history))
        assert form["y"] < past["y"]


def test_a_phone_shows_both_answers_to_a_question_at_the_largest_text(room):
    world = room.world
    world.close_first_meeting()
    turn_on(world, "player_surveys")
    for moment in ("before", "after"):
        answer(survey_of(world, moment=moment), 5, 1, by=world.host)
    Staff.objects.update(text_size="huge")
    host = room.open(world.as_host(), NARROW, locale="pl")
    host.goto(reverse("player_surveys", args=[world.enrolments[0].pk]))
    expect(host.locator(".pairing tbody tr").first.locator(".survey-face")).to_have_count(2)
    assert host.locator(".scrolls").evaluate(FITS)


@pytest.mark.long
def test_the_hosts_pages_are_accessible_and_the_printouts_fit_their_sheets(room):
    world = room.world
    world.play_to(Phase.BETWEEN, turn=2)
    add_progress(world.host)
    player = world.enrolments[0]
    host = room.open(world.as_host(), NARROW, locale="pl-PL")
    paths = [
        *(
            reverse(f"player_{name}", args=[player.pk])
            for name in ("progress", "goals", "measures", "surveys")
        ),
        reverse("player_goal", args=[player.pk, player.goals.first().pk]),
        reverse("player_measure", args=[player.pk, player.measures.get().pk]),
        reverse("enter_survey", args=[player.pk, 1, "carer", "before"]),
        room.group_path("group_progress"),
        room.group_path("print_survey", "player"),
        reverse("progress_note", args=[player.pk]),
    ]
    found = {}
    for path in paths:
        host.goto(path)
        found[path] = faults(host, thorough=True)
    assert {path: each for path, each in found.items() if each} == {}

    host.reload()
    assert sheets(host) == 1
    for box in host.get_by_role("checkbox").all():
        box.check()
    expect(host.get_by_role("article")).to_contain_text("Cele indywidualne")
    assert sheets(host) <= 2
    host.goto(room.group_path("print_survey", "player"))
    assert sheets(host) == 1
