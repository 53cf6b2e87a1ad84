import re
from html import unescape

from django.urls import reverse

from campaigns.games.labyrinth.actions.seating import unseat_and_remove_player
from campaigns.missions.access import assignments_held_at, missions_of
from campaigns.missions.ladder.actions import set_ladder
from campaigns.privacy.actions.erasure import erase_person
from rules.labyrinth import commands
from tests.campaigns.missions.ladder.climbing import begin, turned
from tests.campaigns.tables.driving import Tags, address, undo


def offers(client, world, kind):
    page = client.get(address(world, "board")).text
    return [each for each in Tags(page).values("offer") if kind in each]


def shared_mission(world):
    return missions_of(world.organisation).filter(together=True).first()


def give(world, seats):
    url = reverse("give_together", args=[world.group.pk])
    return world.as_host().post(url, {"seats": seats, "mission": shared_mission(world).key})


def test_a_player_turns_the_cards_over_once_and_picks_one(world):
    begin(world)
    phone, url = world.as_player(), address(world, "board", "command")
    (turn,) = offers(phone, world, "turn_cards")
    assert [phone.post(url, {"offer": turn}).status_code for _tap in range(2)] == [204, 409]
    cards = turned(world)
    for client, surface, is_shown in (
        (phone, "board", True),
        (world.as_host(), "host", True),
        (world.as_player(2), "board", False),
        (world.as_screen(), "wall", False),
    ):
        page = unescape(client.get(address(world, surface)).text)
        assert [each.card.text.title in page for each in cards] == [is_shown] * 2
    phone.post(url, {"offer": offers(phone, world, "pick_mission")[1]})
    assert world.assignment().mission == cards[1]


def test_no_deck_holds_a_mission_that_is_done_together(world):
    begin(world)
    together = {each.key for each in missions_of(world.organisation).filter(together=True)}
    assert together
    assert all(together.isdisjoint(deck.basic + deck.special) for deck in world.state.turn.decks)


def test_a_pair_gets_a_mission_in_one_step_and_each_sees_with_whom(world):
    begin(world)
    assert "at least two players" in give(world, [1]).text
    assert give(world, [1, 3]).status_code == 302
    assert "how it already is" in give(world, [1, 3]).text
    assert world.assignment(1).code != world.assignment(3).code
    pages = [world.as_player(seat).get(reverse("my_mission")).text for seat in (1, 2, 3)]
    assert ["with you:" in page for page in pages] == [True, False, True]
    assert ("Celina" in pages[0], "Ania" in pages[2]) == (True, True)
    printed = world.as_host().get(reverse("print_mission_cards", args=[world.group.pk])).text
    assert printed.count("With you") == 2
    undo(world)
    assert not assignments_held_at(world.table).exists()


def test_a_player_whose_partner_has_left_is_told_to_ask_the_host(world):
    begin(world)
    world.act(commands.AssignTogether((1, 3), shared_mission(world).key))
    unseat_and_remove_player(world.enrolments[2], world.host)
    page = world.as_player().get(reverse("my_mission")).text
    assert ("Celina" in page, "Ask the host who will go with you." in page) == (False, True)
    assert "Has nobody to go with" in world.as_host().get(address(world, "host")).text
    assert "no longer in the game" in give(world, [1, 3]).text


def test_erasing_a_partner_leaves_the_mission_and_takes_the_name_off_every_form_of_it(world):
    begin(world)
    give(world, [1, 3])
    host, phone = world.as_host(), world.as_player()

    def where_named():
        pages = [phone.get(reverse(name)) for name in ("my_mission", "my_mission_picture")]
        pages.append(host.get(reverse("print_mission_cards", args=[world.group.pk])))
        return ["Celina" in page.text for page in pages]

    def pictures():
        sent = host.get(reverse("mission_png", args=[world.assignment().pk]))
        return sent.getvalue(), phone.get(reverse("my_mission_png")).getvalue()

    sent, saved = pictures()
    assert where_named() == [True] * 3
    assert saved != sent
    erase_person(world.players[2], world.organisation, world.admin)
    assert where_named() == [False] * 3
    assert pictures() == (sent, sent)
    assert world.assignment().mission == shared_mission(world)


def test_turned_cards_can_be_told_apart_by_their_pictures(world):
    begin(world)
    phone = world.as_player()
    phone.post(address(world, "board", "command"), {"offer": offers(phone, world, "turn_cards")[0]})
    page = phone.get(address(world, "board")).text
    strips = re.findall(r'"step-strip">(.*?)</span>', page, re.DOTALL)
    assert [re.findall(r"([\w-]+)\.svg", strip) for strip in strips] == [
        list(each.pictures[:3]) for each in turned(world)
    ]


def test_the_form_warns_of_a_tag_that_is_left_out(world):
    begin(world)
    missions_of(world.organisation).filter(pk=shared_mission(world).pk).update(tags=["computer"])
    set_ladder(world.players[1], level=1, left_out_tags=["computer"])
    page = world.as_host().get(reverse("give_together", args=[world.group.pk])).text
    assert "Left out for: Bartek" in page
