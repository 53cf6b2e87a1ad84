"""The API's endpoints with which staff read the catalogue of missions."""

from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import STAFF
from campaigns.accounts.endpoints import Endpoint
from campaigns.core.api.bodies import Shape
from campaigns.missions import access
from campaigns.missions.models import Mission
from campaigns.people.access import organisation_of


class MissionText(Shape):
    """In the caller's language."""

    title = serializers.CharField()
    steps = serializers.ListField(child=serializers.CharField())
    bring = serializers.CharField()
    done = serializers.CharField()
    say = serializers.CharField()
    easier = serializers.CharField()
    desk = serializers.CharField()
    hero = serializers.CharField()
    intro = serializers.CharField()
    aim = serializers.CharField()
    place = serializers.CharField(help_text="Empty for a library.")
    if_wrong = serializers.CharField()
    silent = serializers.CharField(help_text="How to write or point in place of speaking.")
    answer = serializers.CharField(help_text="The desk's reply to `say` when all goes well.")
    other_answer = serializers.CharField()
    say_next = serializers.CharField(help_text="The player's reply to `other_answer`.")
    afterwards = serializers.CharField()


class MissionCard(Shape):
    special = serializers.BooleanField()
    strand = serializers.ChoiceField(Mission.Strand.values)
    icon = serializers.CharField()
    minutes = serializers.IntegerField()
    tags = serializers.ListField(child=serializers.ChoiceField(Mission.Tag.values))
    level = serializers.IntegerField(min_value=1, max_value=len(Mission.Level))
    together = serializers.BooleanField(help_text="Done by two players, or by the group.")
    skills = serializers.ListField(child=serializers.CharField())
    text = MissionText()


class CatalogueMission(Shape):
    id = serializers.IntegerField()
    key = serializers.CharField(help_text="Its name in a table's view and commands.")
    card = MissionCard()


class MissionList(Endpoint):
    roles = STAFF

    @extend_schema(responses=CatalogueMission(many=True))
    def get(self, request: Request) -> Response:
        """The organisation's missions."""
        return self.page(CatalogueMission, access.missions_of(organisation_of(self.staff)))


class MissionDetail(Endpoint):
    roles = STAFF

    @extend_schema(responses=CatalogueMission)
    def get(self, request: Request, mission_id: int) -> Response:
        """One mission."""
        missions = access.missions_of(organisation_of(self.staff))
        return self.answer(CatalogueMission, get_object_or_404(missions, pk=mission_id))


urlpatterns = [
    path("missions/", MissionList.as_view()),
    path("missions/<int:mission_id>/", MissionDetail.as_view()),
]
