"""Each printout as a PDF: how many sheets it takes, and whether a camera can read its codes."""

import pytest
from django.urls import reverse

from campaigns.accounts.actions.desks import invite_desk
from campaigns.privacy.models import Contact
from rules.labyrinth import commands
from tests.browser.printing import print_out
from tests.browser.room import HOST_NAME
from tests.servers import Server
from tests.world import World

pytestmark = pytest.mark.browser
EIGHT = ("Ania", "Bartek", "Celina", "Darek", "Ela", "Filip", "Gosia", "Małgorzata Żółkiewska")
in_both_languages = pytest.mark.parametrize(
    "locale", ["pl-PL", pytest.param("en-GB", marks=pytest.mark.long)]
)


@pytest.fixture
def codes_by_sheet(tmp_path):
    return lambda page, path: [sheet.codes for sheet in print_out(page, path, tmp_path)]


@in_both_languages
def test_eight_cards_take_one_sheet_and_so_does_an_invitation(room, codes_by_sheet, locale):
    world = room.world = World(EIGHT)
    invitation = invite_desk(world.library)
    host = room.open(world.as_host(), locale=locale)
    origin = f"http://{HOST_NAME}:{room.server.port}"

    cards = {origin + reverse("card", args=[player.token]) for player in world.players}
    assert codes_by_sheet(host, room.group_path("print_player_cards")) == [cards]
    path = reverse("print_desk_invitation", args=[world.library.pk, invitation.pk])
    assert codes_by_sheet(host, path) == [
        {origin + reverse("desk_invitation", args=[invitation.token])}
    ]


@in_both_languages
def test_a_consent_form_takes_two_sheets_with_the_longest_contact_details(room, tmp_path, locale):
    world = room.world
    fields = [Contact._meta.get_field(name) for name in ("address", "reach", "officer")]
    longest = {field.name: ("Zmyślona 17, " * 20)[: field.max_length] for field in fields}
    Contact.objects.create(organisation=world.organisation, **longest)
    host = room.open(world.as_host(), locale=locale)
    sheets = print_out(host, room.group_path("consent_forms"), tmp_path)
    assert ["Zmyślona" in sheet.text for sheet in sheets] == [True, True] * len(world.players)


@pytest.mark.long
@in_both_languages
def test_mission_cards_carry_a_code_only_where_a_library_can_open_it(room, codes_by_sheet, locale):
    world = room.world = World(EIGHT)
    world.close_first_meeting()
    path = room.group_path("print_mission_cards")
    assert codes_by_sheet(room.open(world.as_host(), locale=locale), path) == [set()] * 8

    origin = f"http://{HOST_NAME}"
    with Server(env={"PUBLIC_URL": origin}) as server:
        sheets = codes_by_sheet(room.open(world.as_host(), through=server, locale=locale), path)
    codes = [
        origin + reverse("mission_code", args=[world.assignment(seat).code]) for seat in range(1, 9)
    ]
    assert sheets == [{code} for code in codes]


@pytest.mark.long
@in_both_languages
def test_each_certificate_takes_one_sheet(room, codes_by_sheet, locale):
    world = room.world
    world.close_first_meeting()
    world.act(commands.FinishToday())
    host = room.open(world.as_host(), locale=locale)
    assert len(codes_by_sheet(host, room.group_path("print_certificates", world.table.pk))) == 3
    own = reverse("my_certificate", args=[world.table.pk])
    assert len(codes_by_sheet(room.blank_phone(1, locale=locale), own)) == 1
