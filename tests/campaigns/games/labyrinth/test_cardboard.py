"""Starting on cardboard, and what the screens say of a board that they cannot see."""

import pytest
from django.urls import reverse

from campaigns.games.labyrinth import content
from campaigns.games.labyrinth.access import campaign_of, state_of
from campaigns.meetings.actions.series import extend_series
from rules.labyrinth import commands
from rules.labyrinth.pieces import Kind
from tests.campaigns.games.labyrinth.secrecy import screens_of_others
from tests.campaigns.games.planner.terms import set_term
from tests.campaigns.tables.driving import address


def start_on_cardboard(world):
    return world.as_host().post(reverse("cardboard", args=[world.group.pk]), {"start": 1})


def deal_on_cardboard(world):
    world.start()
    world.act(commands.ChooseBoard(cardboard=True))
    world.act(commands.BeginTurn())
    world.act(commands.TakeAttendance((1, 2, 3)))
    world.act(commands.Deal())


def card_on_the_wall(world):
    page = world.as_screen().get(reverse("screen")).text
    return page.partition('id="moments"')[2].partition("</section>")[0]


def test_one_tap_starts_a_campaign_on_cardboard_and_a_second_is_refused(world):
    assert start_on_cardboard(world).status_code == 302
    assert state_of(campaign_of(world.group)).cardboard
    assert "already has a campaign under way" in start_on_cardboard(world).text


def test_a_campaign_after_one_on_cardboard_can_be_started_there_too(world):
    deal_on_cardboard(world)
    world.act(commands.FinishToday())
    assert start_on_cardboard(world).status_code == 302
    state = state_of(campaign_of(world.group))
    assert (state.cardboard, state.ending) == (True, None)


def test_a_drawn_card_says_whose_it_is_and_leaves_when_the_book_opens(world):
    deal_on_cardboard(world)
    world.act(commands.DrawCard(2, Kind.THREAT))
    assert "Ania" not in card_on_the_wall(world)
    world.act(commands.DrawCard(1, Kind.THREAT))
    assert "Ania" in card_on_the_wall(world)
    world.act(commands.OpenBook())
    assert "The card says" not in card_on_the_wall(world)


def test_a_knight_takes_the_previous_card_off_the_screens(world):
    deal_on_cardboard(world)
    world.act(commands.DrawCard(2, Kind.THREAT))
    world.act(commands.DrawCard(1, Kind.SPECIAL))
    shown = card_on_the_wall(world)
    assert ("Ania" in shown, "Bartek" in shown) == (True, False)
    assert "Special Mission card" in shown


def test_the_button_for_a_card_has_the_symbol_that_is_on_the_tile(world):
    deal_on_cardboard(world)
    page = world.as_host().get(reverse("group", args=[world.group.pk])).text
    for kind, name in (("threat", "Skull"), ("item", "Chest"), ("special", "Knight")):
        assert f'<use href="#k-{kind}"/></svg>{name}</button>' in page
        assert f'id="k-{kind}"' in page


def test_after_the_win_the_wall_and_the_phones_show_the_finale_and_no_more_tiles(world):
    deal_on_cardboard(world)
    world.act(commands.OpenBook())
    world.act(commands.DeclareWin())
    for client, route in ((world.as_screen(), "screen"), (world.as_player(), "my_board")):
        page = client.get(reverse(route)).text
        assert (page.count('id="finale"'), 'id="cardboard"' in page) == (1, False)


def test_only_the_host_has_riddles_for_the_sphinx_and_her_own_come_first(world):
    world.group.riddles.create(question="What is our room's number?", answer="Twelve.")
    deal_on_cardboard(world)
    spare = content.riddle_of_each_level(0)[0].question
    page = world.as_host().get(address(world, "host")).text
    assert page.index("Twelve.") < page.index(spare)
    clients = (world.as_player(), world.as_screen(), world.as_screen("tablet"))
    for other in screens_of_others(world, clients).values():
        assert "Twelve." not in other
        assert spare not in other


@pytest.mark.parametrize(("short", "laid", "near"), [(False, 8, 5), (True, 4, 2)])
def test_the_story_is_cued_as_it_would_be_on_the_screens(world, short, laid, near):
    extend_series(world.group, 8)
    set_term(world, 8 if short else 16)
    deal_on_cardboard(world)
    host = world.as_host()
    page = host.get(address(world, "host")).text
    assert f"have laid {laid} tiles" in page
    assert f"within {near} tiles of the Chamber" in page
    world.act(commands.OpenBook())
    page, altars = host.get(address(world, "host")).text, world.state.board.ground.altars
    assert f"They go on these fields: {', '.join(altars)}." in page
    assert ("only the four with crystals" in page) == (len(altars) == 4)
