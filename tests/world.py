"""An organisation with a group in it, and the people around that group."""

from datetime import time
from functools import cached_property
from itertools import count
from random import Random

from django.test import Client
from django.utils import timezone

from campaigns.accounts.actions.desks import enrol_desk, invite_desk
from campaigns.accounts.actions.devices import sign_in_player
from campaigns.accounts.actions.passwords import overwrite_password
from campaigns.accounts.actions.staff import add_staff, found_organisation
from campaigns.accounts.visitors import DESK_COOKIE, PLAYER_COOKIE
from campaigns.games.labyrinth.access import campaign_of, state_of
from campaigns.games.labyrinth.actions.campaign import start_campaign
from campaigns.meetings.actions.series import schedule_weekly
from campaigns.missions.access import assignments_held_at
from campaigns.people import actions as people
from campaigns.people import consent
from campaigns.people.models import Role
from campaigns.tables.access import SCREEN_COOKIE
from campaigns.tables.actions.commands import apply_command
from campaigns.tables.actions.screens import open_screen
from campaigns.tables.visitors import as_host
from labirynt.demo.autopilot import Autopilot
from rules.labyrinth.commands import TakeAttendance
from rules.labyrinth.state import Phase

PASSWORD = "correct horse battery"
_numbers = count(1)


class World:
    """`World()` again makes another organisation. Seat N is `players[N - 1]`."""

    def __init__(self, names=("Ania", "Bartek", "Celina")):
        self.number = next(_numbers)
        self.admin = found_organisation(
            f"Foundation {self.number}",
            founder="Ewa",
            email=f"admin{self.number}@example.org",
            password=PASSWORD,
        )
        self.organisation = self.admin.held_roles[0].organisation
        self.host = self.add_host("Marta")
        self.library = self.organisation.libraries.create(name="Lime Library", address="Lipowa 1")
        self.group = people.create_group(self.host, "Tuesdays")
        self.group.sharing_round = False
        self.group.save()
        people.choose_library(self.group, self.library)
        schedule_weekly(self.group, timezone.localdate(), time(23, 30), 12)
        self.enrolments = [people.enrol_player(self.group, name) for name in names]
        self.players = [enrolment.player for enrolment in self.enrolments]
        for player in self.players:
            consent.give_consent(player)

    def add_host(self, name):
        email = f"{name.lower()}{self.number}@example.org"
        host = add_staff(self.organisation, name, email, [Role.Kind.HOST])
        overwrite_password(host, PASSWORD)
        return host

    @cached_property
    def desk(self):
        return enrol_desk(invite_desk(self.library))

    # The campaign

    def start(self, secret="tests"):
        return start_campaign(self.group, secret=secret)

    @property
    def table(self):
        return campaign_of(self.group)

    @property
    def state(self):
        return state_of(self.table)

    def act(self, command):
        return apply_command(self.table, as_host(self.host), command)

    def play_until(self, is_there, seed=0):
        """Bots play on, starting the campaign if need be. Between meetings, players report."""
        pilot = Autopilot(self.table or self.start(), self.host, self.desk, Random(seed))
        return pilot.play_until(is_there)

    def play_to(self, phase, turn=0):
        """Stops where the phase of that turn begins, with no story left to read."""
        state = self.play_until(
            lambda state: (
                (state.turn.number, state.turn.phase) == (turn, phase) and not state.story.due
            )
        )
        assert state.turn.phase is phase
        return state

    def close_first_meeting(self):
        """Everyone came, and holds a mission on which nobody has reported."""
        self.play_to(Phase.ATTENDANCE)
        self.act(TakeAttendance(tuple(mage.seat for mage in self.state.active)))
        return self.play_to(Phase.BETWEEN)

    def assignment(self, seat=1):
        return assignments_held_at(self.table).get(enrolment=self.enrolments[seat - 1])

    # Each person's browser

    def as_staff(self, staff):
        client = Client()
        client.force_login(staff)
        return client

    def as_host(self):
        return self.as_staff(self.host)

    def as_admin(self):
        return self.as_staff(self.admin)

    def as_player(self, seat=1):
        return _with_cookie(PLAYER_COOKIE, sign_in_player(self.players[seat - 1]).token)

    def as_desk(self):
        return _with_cookie(DESK_COOKIE, self.desk.token)

    def as_screen(self, kind="wall"):
        return _with_cookie(SCREEN_COOKIE, open_screen(self.table, kind).token)


def _with_cookie(name, token):
    client = Client()
    client.cookies[name] = token
    return client
