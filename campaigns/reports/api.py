"""The API's endpoints for assigned missions, their reports and their stamps."""

from typing import Any, ClassVar

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import HOST, PLAYER
from campaigns.accounts.endpoints import Endpoint
from campaigns.core.api.bodies import LARGEST_NUMBER, Shape, read_query, require_valid
from campaigns.meetings.models import Outcome
from campaigns.missions import access
from campaigns.missions.api import MissionCard
from campaigns.missions.models import Assignment
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.reports.actions import (
    awaits_verdict,
    record_dated_stamp,
    record_stamp,
    remove_stamp,
    write_report,
)
from campaigns.reports.evidence import Evidence, evidence_for, gather_evidence
from campaigns.reports.forms import ReportForm
from campaigns.reports.models import Confirmation, Report


class Answers(Shape):
    done = serializers.BooleanField()
    help = serializers.ChoiceField(["", *Report.Help.values], default="")
    feeling = serializers.ChoiceField(["", *Report.Feeling.values], default="")
    note = serializers.CharField(allow_blank=True, default="")


class Written(Answers):
    """Where, when and the attachments are given on the report's page, and PUT leaves them."""

    done = serializers.BooleanField(allow_null=True, help_text="Null if a paper card left it out.")
    library = serializers.IntegerField(source="library_id", allow_null=True)
    visited_on = serializers.DateField(allow_null=True)


class Confirming(Shape):
    with_help = serializers.BooleanField(default=False)


class Confirmed(Confirming):
    created_at = serializers.DateTimeField()


class ConfirmedWhere(Confirmed):
    by = serializers.ChoiceField(Confirmation.Source.values, source="source")
    library = serializers.IntegerField(source="library_id", allow_null=True)
    visited_on = serializers.DateField(allow_null=True, help_text="A stamp's day, if it is known.")


class Stamping(Shape):
    visited_on = serializers.DateField(allow_null=True, required=False)


class ForHosts(Shape):
    enrolment = serializers.IntegerField(source="assignment.enrolment_id")
    player = serializers.CharField(source="assignment.enrolment.player.name")
    confirmation = ConfirmedWhere(allow_null=True)
    suggestion = serializers.ChoiceField(Outcome.values, help_text="The verdict that fits.")


class AssignedMission(Shape):
    id = serializers.IntegerField(source="assignment.pk")
    table = serializers.IntegerField(source="assignment.table_id")
    turn = serializers.IntegerField(source="assignment.turn")
    status = serializers.ChoiceField(Assignment.Status.values, source="assignment.status")
    code = serializers.CharField(source="assignment.code", help_text="What a desk looks up.")
    card = MissionCard(source="assignment.card")
    report = Written(allow_null=True, help_text="The report that awaits a verdict.")
    can_report = serializers.BooleanField()
    confirmed = serializers.BooleanField()
    tried = serializers.BooleanField(help_text="A desk said “Came and tried”, and none “Done”.")
    host = ForHosts(allow_null=True, help_text="Null for a player.")


class Filters(Shape):
    status = serializers.ChoiceField(Assignment.Status.values, required=False)
    table = serializers.IntegerField(min_value=1, max_value=LARGEST_NUMBER, required=False)


class AssignmentEndpoint(Endpoint):
    roles: ClassVar[tuple[str, ...]] = (HOST, PLAYER)

    @property
    def is_host(self) -> bool:
        return HOST in self.caller.roles

    def assignments(self) -> QuerySet[Assignment]:
        if self.is_host:
            return access.assignments_of_host(self.staff)
        return access.assignments_of_player(self.device.player)

    def find(self, assignment_id: int) -> Assignment:
        return get_object_or_404(self.assignments(), pk=assignment_id)

    def described(self, evidence: Evidence) -> dict[str, Any]:
        return {
            "assignment": evidence.assignment,
            "report": evidence.report,
            "can_report": awaits_verdict(evidence.assignment),
            "confirmed": evidence.confirmation is not None,
            "tried": evidence.tried is not None,
            "host": evidence if self.is_host else None,
        }

    def show(self, assignment: Assignment) -> Response:
        return self.answer(AssignedMission, self.described(evidence_for(assignment)))


@audited(Topic.JOURNAL)
class AssignmentList(AssignmentEndpoint):
    @extend_schema(responses=AssignedMission(many=True), parameters=[Filters])
    def get(self, request: Request) -> Response:
        """A player's own missions, or those of a host's groups, oldest first."""
        rows = self.assignments().filter(**read_query(Filters, request))

        def present(ids: list[int]) -> list[dict[str, Any]]:
            return [self.described(each) for each in gather_evidence(rows.filter(pk__in=ids))]

        return self.page(AssignedMission, rows.values_list("pk", flat=True), present)


@audited(Topic.JOURNAL)
class AssignmentDetail(AssignmentEndpoint):
    @extend_schema(responses=AssignedMission)
    def get(self, request: Request, assignment_id: int) -> Response:
        """One player's mission."""
        return self.show(self.find(assignment_id))


@audited(Topic.JOURNAL)
class AssignmentReport(AssignmentEndpoint):
    @extend_schema(request=Answers, responses=AssignedMission)
    def put(self, request: Request, assignment_id: int) -> Response:
        """Writes or replaces the report, until the host has judged the mission."""
        assignment = self.find(assignment_id)
        answers = require_valid(ReportForm(self.read(Answers))).cleaned_data
        write_report(assignment, answers, self.staff if self.is_host else None)
        return self.show(assignment)


@audited(Topic.JOURNAL)
class Stamp(AssignmentEndpoint):
    roles = (HOST,)

    @extend_schema(request=Stamping, responses=AssignedMission)
    def put(self, request: Request, assignment_id: int) -> Response:
        """Records that the printed card bears a library's stamp, and the day if it is known."""
        assignment = self.find(assignment_id)
        given = self.read(Stamping)
        if "visited_on" in given:
            record_dated_stamp(assignment, self.staff, given["visited_on"])
        else:
            record_stamp(assignment, self.staff)
        return self.show(assignment)

    @extend_schema(responses={200: AssignedMission})
    def delete(self, request: Request, assignment_id: int) -> Response:
        """Removes a recorded stamp. A desk's confirmation stays."""
        assignment = self.find(assignment_id)
        remove_stamp(assignment)
        return self.show(assignment)


urlpatterns = [
    path("assignments/", AssignmentList.as_view()),
    path("assignments/<int:assignment_id>/", AssignmentDetail.as_view()),
    path("assignments/<int:assignment_id>/report/", AssignmentReport.as_view()),
    path("assignments/<int:assignment_id>/stamp/", Stamp.as_view()),
]
