"""The API's endpoints with which a desk looks up and confirms a mission."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import DESK
from campaigns.accounts.endpoints import Endpoint
from campaigns.core.api.bodies import Shape
from campaigns.libraries.actions.desk import look_up_code
from campaigns.missions.models import Assignment
from campaigns.reports.actions import (
    can_take_back,
    confirm,
    is_withdrawn,
    record_tried,
    take_back_confirmation,
    take_back_tried,
)
from campaigns.reports.api import Confirmed, Confirming
from campaigns.reports.evidence import evidence_for


class DeskMission(Shape):
    """The mission, and nothing of the person."""

    code = serializers.CharField()
    title = serializers.CharField()
    asked = serializers.CharField(help_text="What to confirm, in one line.")
    withdrawn = serializers.BooleanField()
    confirmation = Confirmed(allow_null=True)
    tried = serializers.BooleanField(help_text="A desk said “Came and tried”, and none “Done”.")
    can_take_back = serializers.BooleanField(
        help_text="Whether this desk can take back the confirmation."
    )


class DeskEndpoint(Endpoint):
    roles = (DESK,)

    def find(self, code: str) -> Assignment:
        return look_up_code(self.desk, code)

    def show(self, assignment: Assignment, status: int = 200) -> Response:
        evidence = evidence_for(assignment)
        confirmation = evidence.confirmation
        shown = {
            "code": assignment.code,
            "title": assignment.card.text.title,
            "asked": assignment.card.text.desk,
            "withdrawn": is_withdrawn(assignment),
            "confirmation": confirmation,
            "tried": evidence.tried is not None,
            "can_take_back": bool(confirmation and can_take_back(confirmation, self.desk)),
        }
        return self.answer(DeskMission, shown, status)


class DeskLookUp(DeskEndpoint):
    @extend_schema(responses=DeskMission)
    def get(self, request: Request, code: str) -> Response:
        """The mission with this code. Case, spaces and dashes do not matter."""
        return self.show(self.find(code))


class DeskConfirmation(DeskEndpoint):
    @extend_schema(request=Confirming, responses={200: DeskMission, 201: DeskMission})
    def post(self, request: Request, code: str) -> Response:
        """Confirms the mission (201). Confirming it again changes nothing (200)."""
        assignment = self.find(code)
        _confirmation, is_new = confirm(assignment, self.desk, **self.read(Confirming))
        return self.show(assignment, 201 if is_new else 200)

    @extend_schema(responses={200: DeskMission})
    def delete(self, request: Request, code: str) -> Response:
        """Takes back a slip, on the same day and at the desk that made it."""
        assignment = self.find(code)
        take_back_confirmation(assignment, self.desk)
        return self.show(assignment)


class DeskTried(DeskEndpoint):
    @extend_schema(request=None, responses={200: DeskMission, 201: DeskMission})
    def post(self, request: Request, code: str) -> Response:
        """Records “Came and tried” (201). Again that day, or once confirmed, it adds nothing."""
        assignment = self.find(code)
        return self.show(assignment, 201 if record_tried(assignment, self.desk) else 200)

    @extend_schema(responses={200: DeskMission})
    def delete(self, request: Request, code: str) -> Response:
        """Takes back this desk's “Came and tried” of the last 12 hours."""
        assignment = self.find(code)
        take_back_tried(assignment, self.desk)
        return self.show(assignment)


urlpatterns = [
    path("desk/missions/<str:code>/tried/", DeskTried.as_view()),
    path("desk/missions/<str:code>/", DeskLookUp.as_view()),
    path("desk/missions/<str:code>/confirmation/", DeskConfirmation.as_view()),
]
