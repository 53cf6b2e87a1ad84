"""Turns needs and messages into what Today, the attendance and the Mission tab show."""

from collections.abc import Callable
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from django.db.models import QuerySet
from django.http import HttpRequest

from campaigns.accounts.visitors import acting_staff
from campaigns.inbox import access
from campaigns.inbox.easing import missions_to_ease
from campaigns.inbox.forms import AnswerForm
from campaigns.inbox.models import Message, Need
from campaigns.inbox.readers import readers_of
from campaigns.meetings.access import next_dates
from campaigns.missions.models import Assignment
from campaigns.people.access import groups_of
from campaigns.people.models import Device, Enrolment, Group, Staff


@dataclass(frozen=True)
class Case:
    """All that waits about one player, which one answer deals with."""

    enrolment: Enrolment
    needs: list[Need]
    form: AnswerForm
    mission_to_ease: Assignment | None
    has_phone: bool

    @property
    def up_to(self) -> int:
        return max((need.pk for need in self.needs), default=0)

    @property
    def has_message(self) -> bool:
        return any(need.message_id for need in self.needs)


def _with_messages(needs: QuerySet[Need]) -> QuerySet[Need]:
    return needs.select_related(
        "enrolment__player", "enrolment__group", "message__voice", "message__assignment"
    )


def _cases(needs: dict[Enrolment, list[Need]]) -> list[Case]:
    if not needs:
        return []
    to_ease = missions_to_ease([enrolment.pk for enrolment in needs])
    devices = Device.objects.filter(player__in=[enrolment.player_id for enrolment in needs])
    with_phone = set(devices.values_list("player", flat=True))
    return [
        Case(
            enrolment,
            waiting,
            AnswerForm(auto_id=f"%s-{enrolment.pk}"),
            to_ease.get(enrolment.pk),
            has_phone=enrolment.player_id in with_phone,
        )
        for enrolment, waiting in needs.items()
    ]


def _turn(case: Case) -> tuple[bool, bool, int]:
    """Those who said something come first, then a bare Hard, then misses; the oldest first."""
    has_spoken = any(need.message_id and need.kind != Need.Kind.HARD for need in case.needs)
    return not has_spoken, not case.has_message, case.needs[0].pk


def cases_for(host: Staff) -> list[Case]:
    waiting = _with_messages(access.waiting_for(host)).order_by("enrolment_id", "pk")
    by_player = groupby(waiting, lambda need: need.enrolment)
    return sorted(_cases({enrolment: list(needs) for enrolment, needs in by_player}), key=_turn)


def case_of(host: Staff, enrolment: Enrolment) -> Case:
    waiting = _with_messages(access.waiting_for(host)).filter(enrolment=enrolment)
    return _cases({enrolment: list(waiting)})[0]


def coming_absences(host: Staff) -> list[Message]:
    dates = next_dates().filter(group__in=groups_of(host))
    absences = access.absences().filter(date__in=dates)
    loaded = absences.select_related("date", "enrolment__player", "enrolment__group")
    return list(loaded.order_by("date__starts_at", "pk"))


def absences_today(group: Group) -> list[Message]:
    """Returns who has said that they will miss the meeting whose attendance is being taken."""
    date = access.date_being_held(group)
    absences = access.absences().filter(date=date).select_related("date", "enrolment__player")
    return list(absences) if date else []


def on_mission_tab(enrolment: Enrolment | None) -> dict[str, Any]:
    if enrolment is None:
        return {}
    date = access.date_to_miss(enrolment.group)
    absence = access.absences().filter(enrolment=enrolment, date=date)
    waiting = enrolment.needs.filter(dealt_at=None, message__author=Message.Author.PLAYER)
    return {
        "enrolment_id": enrolment.pk,
        "unseen": list(access.unseen_by(enrolment.player)),
        "latest": access.messages_of(enrolment.player).values_list("pk", flat=True).last(),
        "awaited": readers_of(enrolment.group) if waiting.exists() else None,
        "date": date,
        "is_absent": date is not None and absence.exists(),
        "carer_said_it": date is not None and absence.filter(author=Message.Author.CARER).exists(),
    }


def _count_players(host: Staff) -> int:
    return access.waiting_for(host).order_by().values("enrolment").distinct().count()


def page_context(request: HttpRequest) -> dict[str, Callable[[], int]]:
    """Gives pages `waiting_count`: how many players need this host. It is counted only if used."""

    def count() -> int:
        host = acting_staff(request)
        return _count_players(host) if host else 0

    return {"waiting_count": count}
