"""Invented programmes of any size, written straight into the database.

Nothing is played, so the campaigns have no state: pages that show a board cannot open them.
"""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import count
from random import Random
from typing import Any

from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.models import Max, Model

from campaigns.core.alphabet import search_key, sort_key
from campaigns.meetings.models import DONE, Attendance, Meeting, Verdict
from campaigns.missions import catalogue
from campaigns.missions.models import Assignment
from campaigns.people.models import Consent, Enrolment, Group, Library, Organisation, Player, Staff
from campaigns.progress.models import Goal, GoalRating, SurveyAnswer, SurveyQuestion, SurveyResponse
from campaigns.reports.models import Confirmation, Report
from campaigns.tables.models import Seat, Step, Table
from rules.labyrinth.game import LABYRINTH

PLAYERS, MEETINGS, QUESTIONS, STEPS_A_MEETING = 6, 12, 5, 18
GROUPS_A_LIBRARY = 10
FIRST_MEETING = datetime(2025, 1, 7, 15, tzinfo=UTC)
WEEK = timedelta(weeks=1)
OUTCOMES = ["done"] * 13 + ["done_with_help"] * 3 + ["not_done"] * 3 + ["excused"]


class _Rows:
    """Inserts with plain SQL, which is several times faster than `bulk_create`, and keeps dates."""

    def __init__(self) -> None:
        self._waiting: dict[type[Model], list[dict[str, Any]]] = defaultdict(list)
        self._ids = cache(
            lambda model: count((model.objects.aggregate(last=Max("pk"))["last"] or 0) + 1)
        )

    def add(self, model: type[Model], **values: Any) -> int:
        row_id = next(self._ids(model))
        self._waiting[model].append({"id": row_id, **values})
        return row_id

    def add_named(self, model: type[Model], name: str, **values: Any) -> int:
        keys = {"sort_key": sort_key(name), "search_key": search_key(name)}
        return self.add(model, name=name, **keys, **values)

    def flush(self) -> None:
        with connection.cursor() as cursor:
            for model, rows in self._waiting.items():
                fields = model._meta.concrete_fields
                names = ", ".join(connection.ops.quote_name(str(each.column)) for each in fields)
                places = ", ".join(["%s"] * len(fields))
                cursor.executemany(
                    f"INSERT INTO {model._meta.db_table} ({names}) VALUES ({places})",
                    list(zip(*(_column(field, rows) for field in fields), strict=True)),
                )
            for statement in connection.ops.sequence_reset_sql(no_style(), list(self._waiting)):
                cursor.execute(statement)
        self._waiting.clear()


def _column(field: Any, rows: list[dict[str, Any]]) -> list[Any]:
    is_stamp = getattr(field, "auto_now_add", False) or getattr(field, "auto_now", False)
    default = FIRST_MEETING if is_stamp else field.get_default()
    values = [row.get(field.name, default) for row in rows]
    distinct = {id(value): value for value in values}
    database = connection.cursor().db
    prepared = {key: field.get_db_prep_save(value, database) for key, value in distinct.items()}
    return [prepared[id(value)] for value in values]


@transaction.atomic
def generate(organisation: Organisation, host: Staff, groups: int, seed: int = 1) -> None:
    """Adds groups of six, each with twelve meetings and all that a campaign leaves behind."""
    programme = _Programme(organisation, host, Random(seed))
    for number in range(groups):
        programme.add_group(number)
        if number % 50 == 49:
            programme.rows.flush()
    programme.rows.flush()


class _Programme:
    def __init__(self, organisation: Organisation, host: Staff, chance: Random) -> None:
        catalogue.install_built_in_missions(organisation)
        self.rows, self.chance = _Rows(), chance
        self.organisation, self.host, self.library = organisation.pk, host.pk, 0
        self.missions = [(each.pk, each.frozen()) for each in organisation.missions.all()]
        self.questions = [
            self.rows.add(
                SurveyQuestion,
                organisation=organisation.pk,
                audience="player",
                position=position,
                wording={"en": f"Invented question {position}"},
            )
            for position in range(1, QUESTIONS + 1)
        ]

    def add_group(self, number: int) -> None:
        rows, ours = self.rows, {"organisation": self.organisation}
        if number % GROUPS_A_LIBRARY == 0:
            self.library = rows.add_named(Library, f"Invented library {number}", **ours)
        group = rows.add_named(Group, f"Invented group {number}", library=self.library, **ours)
        rows.add(Group.hosts.through, group=group, staff=self.host)
        table = rows.add(Table, group=group, game=LABYRINTH.name)
        days = [FIRST_MEETING + (number % 36 + turn) * WEEK for turn in range(MEETINGS)]
        held = {"table": table, "timed_minutes": 90}
        meetings = [
            (rows.add(Meeting, number=turn, began_at=day, closed_at=day, **held), day)
            for turn, day in enumerate(days)
        ]
        for seat in range(1, PLAYERS + 1):
            player = rows.add_named(Player, f"Player {number}-{seat}", **ours)
            if self.chance.random() < 0.95:
                agreed = {"purpose": "evaluation", "given_by": "player", "given_on": days[0].date()}
                rows.add(Consent, player=player, **agreed)
            stays = MEETINGS if self.chance.random() < 0.92 else self.chance.randrange(2, MEETINGS)
            left_at = None if stays == MEETINGS else days[stays] - WEEK / 2
            enrolment = rows.add(Enrolment, player=player, group=group, left_at=left_at)
            rows.add(Seat, table=table, number=seat, enrolment=enrolment, mark="star", colour=seat)
            self._add_weeks(table, enrolment, meetings[:stays])
            self._add_progress(group, enrolment, days)
        self._add_steps(table, days)

    def _add_weeks(self, table: int, enrolment: int, meetings: list[tuple[int, datetime]]) -> None:
        held = None
        for turn, (meeting, day) in enumerate(meetings):
            came = {"present": self.chance.random() < 0.87, "late": False, "left_early": False}
            self.rows.add(Attendance, meeting=meeting, enrolment=enrolment, **came)
            if held:
                self._add_verdict(held, meeting, day - WEEK / 2)
            mission, frozen = self.chance.choice(self.missions)
            held = self.rows.add(
                Assignment,
                table=table,
                enrolment=enrolment,
                mission=mission,
                serial=turn + 1,
                turn=turn,
                status="closed" if turn + 1 < len(meetings) else "not_due",
                code=f"{enrolment}-{turn}",
                frozen=frozen,
                given_at=day,
            )

    def _add_verdict(self, assignment: int, meeting: int, midweek: datetime) -> None:
        outcome, about = self.chance.choice(OUTCOMES), {"assignment": assignment}
        self.rows.add(Verdict, meeting=meeting, outcome=outcome, tiles=3, **about)
        about["library"] = self.library
        if self.chance.random() < 0.8:
            said = {"done": outcome in DONE, "help": "none", "feeling": "good"}
            self.rows.add(Report, attempt=1, visited_on=midweek.date(), **said, **about)
        if outcome in DONE and self.chance.random() < 0.7:
            self.rows.add(Confirmation, source="desk", created_at=midweek, **about)

    def _add_progress(self, group: int, enrolment: int, days: list[datetime]) -> None:
        add, first, last = self.rows.add, days[0].date(), days[-1].date()
        goal = add(Goal, enrolment=enrolment, title="Invented", levels=[""] * 5, set_on=first)
        whose = {"group": group, "enrolment": enrolment, "audience": "player"}
        for moment, day in (("before", first), ("after", last)):
            add(GoalRating, goal=goal, rated_on=day, level=self.chance.randint(-2, 2))
            response = add(
                SurveyResponse, campaign_number=1, moment=moment, answered_on=day, **whose
            )
            for question in self.questions:
                answer = {"version": 1, "wording": "Invented", "value": self.chance.randint(1, 5)}
                add(SurveyAnswer, response=response, question=question, **answer)

    def _add_steps(self, table: int, days: list[datetime]) -> None:
        for number in range(MEETINGS * STEPS_A_MEETING):
            turn, seat = number // STEPS_A_MEETING, number % PLAYERS + 1
            laid = {"type": "tile_laid", "seat": seat, "field": "C4", "openings": "NS"}
            self.rows.add(
                Step,
                table=table,
                number=number,
                kind="command",
                undone=self.chance.random() < 0.03,
                role="player",
                seat=seat,
                turn=turn,
                events=[laid],
                schema_version=LABYRINTH.schema_version,
                created_at=days[turn],
            )
