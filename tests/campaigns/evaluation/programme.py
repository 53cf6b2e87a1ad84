"""A small invented programme, set out so that its figures can be counted by eye.

The organisation is in Warsaw. Owls go to Lime and Foxes to Oak, but Celina goes to Oak.
"""

from datetime import date, datetime, timedelta
from decimal import Decimal
from itertools import count
from zoneinfo import ZoneInfo

import time_machine

from campaigns.missions import catalogue
from campaigns.people import actions as people
from campaigns.people import consent
from campaigns.people.models import Enrolment
from campaigns.progress.models import SurveyQuestion
from campaigns.reports.models import Confirmation
from tests.world import World

WARSAW = ZoneInfo("Europe/Warsaw")
FIRST_MEETING = {"Owls": date(2025, 3, 4), "Foxes": date(2025, 3, 20), "Hares": date(2025, 5, 6)}

# A letter for each weekly meeting. Came: p (nothing to judge), D done, H done with help, N not
# done. Away: a, or E with an excused mission. Not on the list: a dot.
WEEKS = {
    "Owls": {
        "Ania": "pDDHD",
        "Bartek": "pHNDE",
        "Celina": "pDaND",
        "Darek": "pN...",  # drops out
        "Ela": "pD...",  # moves to Foxes
        "Zenon": "pDDDD",  # has no consent
    },
    "Foxes": {
        "Ela": "pDHN",
        "Filip": "pHDD",  # leaves after the last meeting
        "Gosia": "aaaa",  # never comes
        "Henryk": "pNHa",
    },
    "Hares": {"Iga": "pD", "Janek": "pH"},  # is archived
}
LEFT = {
    ("Owls", "Darek"): date(2025, 3, 13),
    ("Owls", "Ela"): date(2025, 3, 13),
    ("Foxes", "Filip"): date(2025, 4, 20),
    ("Hares", "Iga"): date(2025, 6, 1),
    ("Hares", "Janek"): date(2025, 6, 1),
}
# Whose mission, judged at which of their group's meetings; when; and in which library.
AT_THE_DESK = [
    ("Ania", 1, "2025-03-06 10:00", "Lime"),
    ("Ania", 2, "2025-03-17 10:00", "Lime"),
    ("Ania", 3, "2025-03-17 11:00", "Lime"),  # the same visit
    ("Ania", 4, "2025-04-01 00:30", "Lime"),  # still March in UTC
    ("Bartek", 2, "2025-03-14 10:00", "Lime"),  # the host judged it not done
    ("Celina", 1, "2025-03-06 10:00", "Oak"),
    ("Filip", 2, "2025-04-02 10:00", "Oak"),
    ("Zenon", 1, "2025-03-06 10:00", "Lime"),
]
STAMPED = [("Bartek", 1), ("Iga", 1)]
REPORTED = [
    ("Ania", 1, "2025-03-06", "Lime"),  # the desk saw this visit too
    ("Ania", 2, "2025-03-17", "Oak"),  # a second library that day
    ("Bartek", 1, "2025-03-07", "elsewhere"),
    ("Celina", 4, None, "Oak"),  # no day
    ("Henryk", 2, "2025-04-02", None),  # no place
]
# The answer before and the answer after.
ANSWERS = {
    "Ania": (2, 4),
    "Bartek": (3, 4),
    "Celina": (1, 5),
    "Filip": (2, 3),
    "Iga": (4, 5),
    "Darek": (3, None),
    "Henryk": (None, 5),
    "Zenon": (1, 5),
}
SECOND_ANSWERS = {"Ania": (4, 4), "Bartek": (5, 3), "Celina": (2, 3)}
# Each goal's weight, and its ratings on 20 March and 20 April.
GOALS = {
    "Ania": [(1, -2, 0), (1, -1, -1), (1, -1, 0)],
    "Filip": [(2, None, 1)],
    "Gosia": [(1, None, 0)],  # has been to no meeting
    "Henryk": [(1, -1, None)],  # on the day of his first meeting
    "Zenon": [(1, 2, 2)],
}


def at(day, hour=16):
    return datetime(day.year, day.month, day.day, hour, tzinfo=WARSAW)


class Programme:
    def __init__(self):
        self.world = world = World([])
        self.organisation = organisation = world.organisation
        organisation.time_zone = "Europe/Warsaw"
        organisation.save()
        catalogue.install_built_in_missions(organisation)
        self.hard, self.easy = (
            organisation.missions.filter(strand=strand).first() for strand in ("talking", "using")
        )
        self.libraries = {
            name: organisation.libraries.create(name=name) for name in ("Lime", "Oak")
        }
        self.olga = world.add_host("Olga")
        self.groups, self.players, self.enrolments, self.given = {}, {}, {}, {}
        self._serials = count(1)
        for name, host, library in (
            ("Owls", world.host, "Lime"),
            ("Foxes", self.olga, "Oak"),
            ("Hares", world.host, "Lime"),
        ):
            self.groups[name] = people.create_group(host, name)
            people.choose_library(self.groups[name], self.libraries[library])
            self._hold_meetings(name)
        self.groups["Hares"].archived_at = at(LEFT["Hares", "Iga"])
        self.groups["Hares"].save()
        Enrolment.objects.filter(player__name="Celina").update(library=self.libraries["Oak"])
        self._add_evidence()
        self._add_surveys()
        self._add_goals()
        self._add_what_never_counts()

    def _hold_meetings(self, name):
        group, first = self.groups[name], FIRST_MEETING[name]
        table = group.tables.create(game="labyrinth")
        meetings = []
        for number in range(len(next(iter(WEEKS[name].values())))):
            with time_machine.travel(at(first + timedelta(weeks=number))):
                meetings.append(table.meetings.create(number=number, timed_minutes=90))
        for player, letters in WEEKS[name].items():
            enrolment = self.enrol(name, player)
            for meeting, letter in zip(meetings, letters.rstrip("."), strict=False):
                self.attend(meeting, enrolment, letter)

    def enrol(self, group, name):
        if name not in self.players:
            self.players[name] = self.organisation.players.create(name=name)
            consent.give_consent(
                self.players[name], ["playing"] if name == "Zenon" else ["evaluation"]
            )
        left = LEFT.get((group, name))
        with time_machine.travel(at(FIRST_MEETING[group], 9)):
            self.enrolments[name] = self.groups[group].enrolments.create(
                player=self.players[name], left_at=left and at(left)
            )
        return self.enrolments[name]

    def attend(self, meeting, enrolment, letter, status="closed"):
        """The hard mission is behind every N, and behind Ania's D at the second meeting."""
        present = letter not in "aE"
        meeting.attendances.create(
            enrolment=enrolment, present=present, late=False, left_early=False
        )
        outcomes = {"D": "done", "H": "done_with_help", "N": "not_done", "E": "excused"}
        if letter in outcomes:
            key = (enrolment.player.name, meeting.number)
            mission = self.hard if letter == "N" or key == ("Ania", 1) else self.easy
            given = self._give(meeting.table, enrolment, mission, status)
            given.verdicts.create(meeting=meeting, outcome=outcomes[letter], tiles=3)
            self.given.setdefault(key, given)
            return given
        return None

    def _give(self, table, enrolment, mission, status):
        serial = next(self._serials)
        return table.assignments.create(
            enrolment=enrolment,
            mission=mission,
            serial=serial,
            turn=0,
            status=status,
            code=f"{table.pk}-{serial}",
            frozen=mission.frozen(),
        )

    def _confirm(self, given, moment, library):
        with time_machine.travel(datetime.fromisoformat(moment).replace(tzinfo=WARSAW)):
            Confirmation.objects.create(
                assignment=given, source="desk", library=self.libraries[library]
            )

    def _add_evidence(self):
        for name, meeting, moment, library in AT_THE_DESK:
            self._confirm(self.given[name, meeting], moment, library)
        for key in STAMPED:
            stamp = {"source": "stamp", "library": self.libraries["Lime"]}
            with time_machine.travel(self.given[key].verdicts.get().meeting.began_at):
                Confirmation.objects.create(assignment=self.given[key], **stamp)
        for name, meeting, day, place in REPORTED:
            self.given[name, meeting].reports.create(
                attempt=1,
                done=True,
                visited_on=day,
                library=self.libraries.get(place),
                elsewhere=place == "elsewhere",
                note="I met Zosia",
            )

    def _add_surveys(self):
        self.first, self.second, self.librarians = (
            SurveyQuestion.objects.create(
                organisation=self.organisation,
                audience=audience,
                position=position,
                wording={"en": wording},
                version=version,
            )
            for position, (audience, wording, version) in enumerate(
                [("player", "Calm?", 1), ("player", "Asks?", 2), ("librarian", "Ready?", 1)]
            )
        )
        for name, pair in ANSWERS.items():
            for index, value in enumerate(pair):
                if value:
                    response = self._respond(index, self.enrolments[name])
                    self._answer(response, self.first, 1, value)
                if name in SECOND_ANSWERS:
                    self._answer(response, self.second, 1, SECOND_ANSWERS[name][index])
                if name == "Filip":  # The question was reworded in between.
                    self._answer(response, self.second, index + 1, 1 + 4 * index)
        for index, library in ((0, "Lime"), (1, "Lime"), (1, "Oak")):
            response = self._respond(index, None, library=self.libraries[library])
            self._answer(response, self.librarians, 1, 2 + index)
        # Darek answers "after" a later campaign, which does not pair with his first answer.
        self._answer(self._respond(1, self.enrolments["Darek"], campaign=2), self.first, 1, 5)

    def _respond(self, index, enrolment, library=None, campaign=1):
        group = enrolment.group if enrolment else self.groups["Owls"]
        return group.survey_responses.create(
            campaign_number=campaign,
            audience="player" if enrolment else "librarian",
            moment=("before", "after")[index],
            enrolment=enrolment,
            library=library,
            answered_on=(date(2025, 3, 1), date(2025, 5, 20))[index],
        )

    def _answer(self, response, question, version, value):
        wording = question.wording["en"] if version == question.version else "Asks, as it was?"
        response.answers.create(question=question, version=version, wording=wording, value=value)

    def _add_goals(self):
        days = (date(2025, 3, 20), date(2025, 4, 20))
        for name, goals in GOALS.items():
            for weight, *levels in goals:
                goal = self.enrolments[name].goals.create(
                    title="=Asks Zosia", levels=[""] * 5, weight=weight, set_on=date(2025, 3, 1)
                )
                for day, level in zip(days, levels, strict=True):
                    if level is not None:
                        goal.ratings.create(rated_on=day, level=level)
        measure = self.enrolments["Ania"].measures.create(name="Words to Zosia")
        measure.observations.create(observed_on=days[0], phase="baseline", value=Decimal("-1.5"))

    def _add_what_never_counts(self):
        owls, ania = self.groups["Owls"], self.enrolments["Ania"]
        undone = self._give(owls.tables.get(), ania, self.easy, "void")
        undone.verdicts.create(meeting=undone.table.meetings.first(), outcome="done", tiles=3)
        self._confirm(undone, "2025-03-08 10:00", "Lime")
        for other in ({"game": "labyrinth", "practice": True}, {"game": "another"}):
            with time_machine.travel(at(date(2025, 3, 30))):
                meeting = owls.tables.create(**other).meetings.create(number=9)
            self._confirm(self.attend(meeting, ania, "D"), "2025-03-09 10:00", "Lime")
