"""A group's term, its forecast and the planner's suggestion."""

from dataclasses import asdict

from django.http import Http404
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.endpoints import Endpoint
from campaigns.core.api.bodies import Shape, require_valid
from campaigns.games.planner import actions, presenters
from campaigns.games.planner.forms import TermForm
from campaigns.games.planner.situation import Situation, Status, situation_of
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from rules.forecast.advice import Timing, timing_of


class TermShape(Shape):
    last_day = serializers.DateField()
    minutes = serializers.IntegerField(help_text="For the game, in each meeting.")
    short = serializers.BooleanField(default=False, help_text="Always false.")

    def validate_short(self, short: bool) -> bool:
        if short:
            raise serializers.ValidationError(_("The term itself now decides the board's size."))
        return short


class LeverOffer(Shape):
    number = serializers.IntegerField()
    title = serializers.CharField()
    text = serializers.CharField()
    recommended = serializers.BooleanField()


class ForecastResult(Shape):
    sentence = serializers.CharField()
    timing = serializers.ChoiceField([each.value for each in Timing])
    interval = serializers.ListField(
        child=serializers.IntegerField(),
        help_text="The meeting at which the finale is expected, and the latest likely one.",
    )
    levers = LeverOffer(many=True, help_text="The suggestion, if there is one.")


class ForecastShape(Shape):
    state = serializers.ChoiceField([each.value for each in Status])
    basis = serializers.CharField(help_text="Names this forecast when its suggestion is taken.")
    last_meeting = serializers.IntegerField()
    warning = serializers.CharField(help_text="Empty unless the end needs attention.")
    result = ForecastResult(allow_null=True)


class Pull(Shape):
    basis = serializers.CharField(max_length=32)
    lever = serializers.IntegerField(help_text="The suggestion's number.")


class PlannerEndpoint(Endpoint):
    roles = ("host",)

    def situation(self, group_id: int) -> Situation:
        situation = situation_of(people.group_of(self.staff, group_id))
        if situation is None:
            raise Http404
        return situation

    def forecast(self, group_id: int, status: int = 200) -> Response:
        situation = self.situation(group_id)
        note, result = presenters.note_on(situation), None
        if advice := situation.advice:
            offers = [asdict(note.suggestion)] if note.suggestion else []
            result = {
                "sentence": note.sentence,
                "timing": timing_of(advice.finale, situation.last_meeting).value,
                "interval": [advice.finale, advice.latest],
                "levers": [{"number": 0, "recommended": True, **offer} for offer in offers],
            }
        shown = {
            "state": situation.status.value,
            "basis": situation.basis,
            "last_meeting": situation.last_meeting,
            "warning": note.sentence if note.is_warning else "",
            "result": result,
        }
        return self.answer(ForecastShape, shown, status)


class GroupTerm(PlannerEndpoint):
    @extend_schema(responses=TermShape)
    def get(self, request: Request, group_id: int) -> Response:
        """The group's term, if it has one."""
        return self.answer(TermShape, self.situation(group_id).term)

    @extend_schema(request=TermShape, responses=TermShape)
    def put(self, request: Request, group_id: int) -> Response:
        """Sets the term, to which the game is then sized."""
        group = people.group_of(self.staff, group_id)
        actions.set_term(group, **require_valid(TermForm(self.read(TermShape))).cleaned_data)
        return self.get(request, group_id)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, group_id: int) -> Response:
        """Turns the planner off. What was announced stands."""
        actions.remove_term(people.group_of(self.staff, group_id))
        return Response(status=204)


class GroupForecast(PlannerEndpoint):
    @extend_schema(responses=ForecastShape)
    def get(self, request: Request, group_id: int) -> Response:
        """When the game is expected to be won, worked out afresh."""
        return self.forecast(group_id)

    @extend_schema(request=None, responses={202: ForecastShape})
    def post(self, request: Request, group_id: int) -> Response:
        """The same as GET: a forecast need not be ordered."""
        return self.forecast(group_id, 202)


@audited(Topic.GAME)
class GroupLever(PlannerEndpoint):
    @extend_schema(request=Pull, responses=ForecastShape)
    def post(self, request: Request, group_id: int) -> Response:
        """Takes the forecast's suggestion."""
        group, given = people.group_of(self.staff, group_id), self.read(Pull)
        if given["lever"] != 0:
            raise actions.no_such_suggestion()
        actions.take_suggestion(group, self.staff, given["basis"])
        return self.forecast(group_id)


urlpatterns = [
    path("groups/<int:group_id>/term/", GroupTerm.as_view()),
    path("groups/<int:group_id>/forecast/", GroupForecast.as_view()),
    path("groups/<int:group_id>/lever/", GroupLever.as_view()),
]
