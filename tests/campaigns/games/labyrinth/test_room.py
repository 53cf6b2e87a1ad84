"""Nobody in the room is left without what their screen should offer."""

from django.urls import reverse

from rules.labyrinth import commands
from rules.labyrinth.pieces import Item
from rules.labyrinth.state import Phase, StoryPart
from tests.campaigns.tables.driving import Tags, address, begin_moves


def screen(world, client, surface):
    return client.get(address(world, surface)).text


def offer_of(html, button_id):
    return next(tag["value"] for tag in Tags(html).found if tag.get("id") == button_id)


def test_a_story_on_show_reaches_the_mission_tab_until_the_host_ends_it(world):
    world.start()
    host, phone = world.as_host(), world.as_player()
    assert "story-on-show" not in screen(world, host, "host")
    world.act(commands.ShowStory(StoryPart.WELCOME))
    assert "story-text" in screen(world, phone, "home")
    ending = {"offer": offer_of(screen(world, host, "host"), "end-story")}
    host.post(address(world, "host", "command"), ending)
    assert "story-text" not in screen(world, phone, "home")
    assert "story-on-show" not in screen(world, host, "host")


def test_simple_mode_offers_the_eye(world):
    begin_moves(world)
    world.players[0].simple_mode = True
    world.players[0].save()
    world.act(commands.CorrectItem(1, Item.EYE, True))
    html = screen(world, world.as_player(), "board")
    assert "good-places" in html
    assert offer_of(html, "do-use_eye-1")


def test_a_player_keeps_their_certificate_through_the_next_campaign(world):
    first, phone = world.start(), world.as_player()
    certificate = reverse("my_certificate", args=[first.pk])
    assert certificate not in phone.get(reverse("my_mage")).text
    world.act(commands.FinishToday())
    world.start()
    page = phone.get(reverse("my_mage")).text
    assert page.count("/certificates/") == page.count(certificate) == 1
    assert "Ania" in phone.get(certificate).text


def test_a_movers_count_includes_the_tile_in_hand(world):
    begin_moves(world)
    assert [len(mage.stack) for mage in world.state.mages] == [2, 3, 3]
    for seat in (1, 2):
        assert "You have 3 tiles." in screen(world, world.as_player(seat), "board")
    assert screen(world, world.as_host(), "host").count(">3 tiles<") == 3


def test_at_the_last_call_the_tablet_acts_for_everyone_who_has_an_item(world):
    begin_moves(world)
    world.play_to(Phase.LAST_CALL)
    for seat in (1, 3):
        world.act(commands.CorrectItem(seat, Item.ELIXIR, True))
    tablet = world.as_screen("tablet")
    html = screen(world, tablet, "tablet")
    assert "You can still use an item." in html
    assert offer_of(html, "do-use_elixir-1-1")
    sent = {"offer": offer_of(html, "do-use_elixir-3-3")}
    assert tablet.post(address(world, "tablet", "command"), sent).status_code == 204
    assert Item.ELIXIR not in world.state.mage(3).items
