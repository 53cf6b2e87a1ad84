"""What the catalogue's tests share: a host at the editor, and a meeting about to draw."""

from django.urls import reverse

from campaigns.missions.models import Mission, MissionSet
from rules.labyrinth.commands import TakeAttendance
from rules.labyrinth.state import Phase

BUILT_IN = 100
COMICS = {
    "strand": "wayfinding",
    "icon": "books",
    "minutes": "10",
    "en-title": "Find the comics",
    "en-steps": "Look for the comics.\r\n\r\n  Show your mission. \r\n",
    "en-say": "Hello. Where are the comics?",
    "en-done": "You are at the comics.",
    "en-desk": "Task: to find the comics.",
}
KOMIKSY = {
    "pl-title": "Znajdź komiksy",
    "pl-steps": "Poszukaj półki z komiksami.",
    "pl-say": "Dzień dobry. Gdzie są komiksy?",
    "pl-done": "Stoisz przy komiksach.",
    "pl-desk": "Zadanie: znaleźć komiksy.",
}


def write(client, changes=()):
    assert client.post(reverse("new_mission"), COMICS | dict(changes)).status_code == 302
    return Mission.objects.latest("pk")


def make_set(client, missions, **more):
    data = {"name": "Spring", "missions": [mission.pk for mission in missions], **more}
    assert client.post(reverse("new_mission_set"), data).status_code == 302
    return MissionSet.objects.latest("pk")


def use(world, mission_set):
    url = reverse("group_missions", args=[world.group.pk])
    return world.as_host().post(url, {"mission_set": mission_set.pk if mission_set else ""})


def go_to_draws(world):
    """Returns the first meeting's decks, by seat."""
    world.play_to(Phase.ATTENDANCE)
    world.act(TakeAttendance(tuple(mage.seat for mage in world.state.active)))
    return {deck.seat: deck for deck in world.play_to(Phase.MISSIONS).turn.decks}
