"""A cardboard campaign, in which a meeting takes only a few commands."""

from django.urls import reverse

from campaigns.missions.drawing import suiting_of
from campaigns.missions.models import Mission
from rules.labyrinth import commands
from rules.labyrinth.state import Phase, Verdict
from rules.labyrinth.turn import to_judge


def begin(world):
    world.start()
    world.act(commands.ChooseBoard(cardboard=True))
    meet(world)


def meet(world, verdict=Verdict.DONE):
    """Goes on to the next meeting's new missions. Seat 1 gets `verdict`; the others needed help."""
    if world.state.turn.phase is Phase.MISSIONS:
        for mage in world.state.active:
            if not mage.mission:
                world.act(commands.DrawMission(mage.seat))
        world.act(commands.CloseTurn())
    world.act(commands.BeginTurn())
    world.act(commands.TakeAttendance(tuple(mage.seat for mage in world.state.active)))
    if seats := to_judge(world.state):
        world.act(commands.Judge(dict.fromkeys(seats, Verdict.DONE_WITH_HELP) | {1: verdict}))
    world.act(commands.Deal())
    world.act(commands.EndMoves())


def ladder_url(world, seat=1):
    return reverse("player_missions", args=[world.enrolments[seat - 1].pk])


def level(world):
    return suiting_of(world.players[0]).level


def turned(world, seat=1):
    keys = world.state.mage(seat).turned_cards
    return [Mission.objects.get(organisation=world.organisation, key=key) for key in keys]
