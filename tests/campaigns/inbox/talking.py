"""Sending and answering as the pages do."""

from django.urls import reverse

from campaigns.inbox.access import waiting_for

MISHAP = "The lady was unkind and I ran away. I don't want to go back. What do I do?"


def from_outbox(world, route, seat=1, **fields):
    address = reverse(route, args=[world.enrolments[seat - 1].pk])
    return world.as_player(seat).post(address, fields, headers={"Accept": "application/json"})


def answer(world, seat=1, **fields):
    address = reverse("player_messages", args=[world.enrolments[seat - 1].pk])
    return world.as_host().post(address, fields)


def today(world):
    return world.as_host().get(reverse("today"))


def waiting(world):
    return list(waiting_for(world.host).values_list("enrolment__player__name", "kind"))
