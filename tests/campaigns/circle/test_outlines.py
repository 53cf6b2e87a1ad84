import pytest
from django.urls import reverse
from django.utils import translation

from campaigns.circle import outlines
from tests.campaigns.circle.meeting import turn_on
from tests.campaigns.tables.driving import address
from tests.open_pages import OpenPage


@pytest.mark.parametrize(
    ("term", "numbers"),
    [(4, [1, 2, 3, 12]), (12, [*range(1, 13)]), (15, [*range(1, 12), 3, 4, 5, 12])],
)
def test_a_term_of_any_length_ends_with_the_closing_outline(term, numbers):
    assert [outlines.number_for(meeting, term) for meeting in range(1, term + 1)] == numbers


@pytest.mark.parametrize("language", ["en", "pl"])
def test_twelve_outlines_fill_ninety_minutes_and_fit_their_form(world, language):
    turn_on(world)
    with translation.override(language):
        standard = outlines.outlines_of(world.group)
    assert [outlines.page_of(each).total for each in standard] == [90] * 12
    for each in standard:
        each.clean_fields()


def test_the_next_outline_follows_the_calendar(world):
    assert outlines.current_number(world.group) == 1
    world.close_first_meeting()
    assert outlines.current_number(world.group) == 2
    world.group.dates.filter(pk__in=world.group.dates.values("pk")[2:]).update(cancelled=True)
    assert outlines.current_number(world.group) == 12


def test_an_outline_is_changed_for_the_group_and_reset(world):
    host, path = world.as_host(), reverse("edit_outline", args=[world.group.pk, 1])
    today = reverse("todays_outline", args=[world.group.pk])
    OpenPage(host, path, "title").save(title="Our own start")
    assert "Our own start" in host.get(today).text
    host.post(path, {"reset": ""})
    assert "finding our way" in host.get(today).text
    assert host.get(reverse("outline", args=[world.group.pk, 13])).status_code == 404


def test_an_older_group_is_told_once_where_the_parts_are(world):
    world.group.knows_of_parts = False
    world.group.save()
    world.start()
    host = world.as_host()
    assert "Choose the parts" in host.get(address(world, "host")).text
    host.post(reverse("dismiss_parts", args=[world.group.pk]))
    assert "Choose the parts" not in host.get(address(world, "host")).text
