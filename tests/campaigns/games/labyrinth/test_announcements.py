"""What each screen says of an announced change, and what a planner is told."""

import html

from django.urls import reverse

from campaigns.core.hooks import Hook
from campaigns.games.labyrinth import hooks
from rules.labyrinth.commands import AnnounceChange
from rules.labyrinth.sizes import SHORT, with_labyrinth
from rules.labyrinth.state import Change, Phase
from tests.campaigns.games.labyrinth.secrecy import screens_of_others, secrets_in
from tests.campaigns.tables.driving import Tags, address

WORDS = "A Basic Mission will give 6 tiles. The Book will need 1 point of mana for each mage."


def test_every_screen_tells_of_a_change_until_the_host_cancels_it(world):
    world.start()
    world.act(AnnounceChange(Change(basic=6, book_price=1)))
    clients = (world.as_player(), world.as_screen(), world.as_screen("tablet"))
    for page in screens_of_others(world, clients).values():
        assert "The rules change at meeting 2." in page
        assert WORDS in page
        assert "withdraw_change" not in page
        assert secrets_in(page) == set()
    assert world.as_screen().get(reverse("screen")).text.count(f"{WORDS}</p>") == 1
    host = world.as_host()
    offers = Tags(host.get(address(world, "host")).text).values("offer")
    (cancel,) = [html.unescape(offer) for offer in offers if "withdraw_change" in offer]
    host.post(address(world, "host", "command"), {"offer": cancel})
    assert world.state.announcements == ()
    assert WORDS not in screens_of_others(world, clients)["home"]


def test_hooks_shape_the_first_state_and_hear_only_of_steps_between_meetings(world, monkeypatch):
    heard = []

    monkeypatch.setattr(hooks, "first_state_shapers", Hook())
    monkeypatch.setattr(hooks, "between_meetings", Hook())
    hooks.first_state_shapers.plug_in(lambda group, state: with_labyrinth(state, SHORT))
    hooks.between_meetings.plug_in(lambda table: heard.append(world.state.turn.phase))
    assert world.close_first_meeting().kit.short
    assert set(heard) == {Phase.SETUP, Phase.BETWEEN}
