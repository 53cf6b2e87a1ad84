"""The API for a host's groups: where each stands, its library and its dates."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import HOST
from campaigns.accounts.endpoints import Endpoint
from campaigns.console.actions.groups import change_library
from campaigns.console.standings import list_standings
from campaigns.core.api.bodies import LARGEST_NUMBER, Shape, require_valid
from campaigns.games.labyrinth import access
from campaigns.libraries.staff_api import SavedLibrary
from campaigns.meetings.actions.series import schedule_weekly
from campaigns.meetings.forms import MOST_MEETINGS, ScheduleForm
from campaigns.people import access as people
from campaigns.people import actions as people_actions
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.forms import GroupForm
from campaigns.people.models import Group


class GroupName(Shape):
    name = serializers.CharField()


class GroupStanding(Shape):
    id = serializers.IntegerField(source="standing.group.pk")
    name = serializers.CharField(source="standing.group.name")
    library = SavedLibrary(source="standing.group.library", allow_null=True)
    table = serializers.IntegerField(allow_null=True, help_text="Its latest campaign.")
    standing = serializers.CharField(source="standing.label", help_text="In words.")
    in_meeting = serializers.BooleanField(source="standing.in_meeting")
    finished = serializers.BooleanField(source="standing.is_finished")
    players = serializers.IntegerField(source="standing.players")
    reported = serializers.IntegerField(source="standing.reported")
    confirmed = serializers.IntegerField(source="standing.confirmed")
    dates = serializers.ListField(child=serializers.DateTimeField(), help_text="Those to come.")


class GroupEndpoint(Endpoint):
    roles = (HOST,)

    def standings(self, ids: list[int]) -> list[dict[str, Any]]:
        tables = dict(access.campaigns().filter(group__in=ids).values_list("group", "pk"))
        return [
            {
                "standing": standing,
                "table": tables.get(standing.group.pk),
                "dates": [date.starts_at for date in standing.group.dates.all()],
            }
            for standing in list_standings(people.groups_of(self.staff).filter(pk__in=ids))
        ]

    def show(self, group: Group, status: int = 200) -> Response:
        return self.answer(GroupStanding, self.standings([group.pk])[0], status)


class GroupList(GroupEndpoint):
    @extend_schema(responses=GroupStanding(many=True))
    def get(self, request: Request) -> Response:
        """The host's groups, and where each stands."""
        ids = people.groups_of(self.staff).values_list("pk", flat=True)
        return self.page(GroupStanding, ids, self.standings)

    @extend_schema(request=GroupName, responses={201: GroupStanding})
    def post(self, request: Request) -> Response:
        """Makes a group, with the caller as its host."""
        name = require_valid(GroupForm(self.read(GroupName))).cleaned_data["name"]
        return self.show(people_actions.create_group(self.staff, name), 201)


@audited(Topic.HOSTS)
class GroupDetail(GroupEndpoint):
    @extend_schema(responses=GroupStanding)
    def get(self, request: Request, group_id: int) -> Response:
        """One group."""
        return self.show(people.group_of(self.staff, group_id))


class LibraryChoice(Shape):
    library = serializers.IntegerField(min_value=1, max_value=LARGEST_NUMBER)


class GroupLibrary(GroupEndpoint):
    @extend_schema(request=LibraryChoice, responses=GroupStanding)
    def put(self, request: Request, group_id: int) -> Response:
        """Chooses the group's library."""
        group = people.group_of(self.staff, group_id)
        chosen = self.read(LibraryChoice)["library"]
        library = get_object_or_404(group.organisation.libraries, pk=chosen)
        change_library(group, library)
        return self.show(group)


class Schedule(Shape):
    first_day = serializers.DateField(help_text="Within a year of today.")
    at = serializers.RegexField(r"^[0-9]{2}:[0-9]{2}$", help_text="In the organisation's time.")
    count = serializers.IntegerField(min_value=1, max_value=MOST_MEETINGS)


class GroupDates(GroupEndpoint):
    @extend_schema(request=Schedule, responses=GroupStanding)
    def put(self, request: Request, group_id: int) -> Response:
        """Replaces the dates still to come with weekly ones."""
        group = people.group_of(self.staff, group_id)
        given = require_valid(ScheduleForm(self.read(Schedule))).cleaned_data
        schedule_weekly(group, **given)
        return self.show(group)


urlpatterns = [
    path("groups/", GroupList.as_view()),
    path("groups/<int:group_id>/", GroupDetail.as_view()),
    path("groups/<int:group_id>/library/", GroupLibrary.as_view()),
    path("groups/<int:group_id>/dates/", GroupDates.as_view()),
]
