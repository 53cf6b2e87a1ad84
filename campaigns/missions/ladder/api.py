"""The API's endpoints for a player's ladder."""

from typing import Any

from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import HOST, PLAYER
from campaigns.accounts.endpoints import Endpoint
from campaigns.core.api.bodies import Shape, require_valid
from campaigns.missions.access import history_of_player
from campaigns.missions.ladder import actions
from campaigns.missions.ladder.forms import LadderForm, skill_value
from campaigns.missions.ladder.offers import Step, offer_for
from campaigns.missions.ladder.standing import Standing, goals_of, history_in, standing_of
from campaigns.missions.models import Mission
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Enrolment


class PractisedSkill(Shape):
    skill = serializers.CharField()
    name = serializers.CharField()
    done = serializers.IntegerField(help_text="How many completed missions practised it.")
    has_not_come_up = serializers.BooleanField(help_text="Chosen, and not in the latest missions.")


class LevelAndSkills(Shape):
    level = serializers.IntegerField(min_value=1, max_value=len(Mission.Level))
    skills = serializers.ListField(child=serializers.CharField(), default=list)


class OwnLadder(LevelAndSkills):
    practised = PractisedSkill(many=True)


class LadderSettings(LevelAndSkills):
    goal = serializers.IntegerField(required=False, help_text="An `id` from `goals`, if any.")
    left_out_tags = serializers.ListField(
        child=serializers.ChoiceField(Mission.Tag.values), default=list
    )
    easier = serializers.BooleanField(default=False)


class LadderGoal(Shape):
    id = serializers.IntegerField()
    title = serializers.CharField()


class StepOffer(Shape):
    key = serializers.CharField()
    step = serializers.ChoiceField([step.value for step in Step])
    level = serializers.IntegerField(help_text="Where accepting it leads.")
    reason = serializers.CharField()


class Ladder(LadderSettings):
    goals = LadderGoal(many=True)
    practised = PractisedSkill(many=True)
    offer = StepOffer(allow_null=True)


class StepAnswer(Shape):
    key = serializers.CharField(max_length=100, help_text="The offer's.")
    accept = serializers.BooleanField()


def _own_values(standing: Standing) -> dict[str, Any]:
    suiting = standing.suiting
    return {"level": suiting.level, "skills": suiting.skills, "practised": standing.practised}


class LadderEndpoint(Endpoint):
    roles = (HOST,)

    def ladder(self, enrolment: Enrolment) -> Response:
        standing = standing_of(enrolment.player, history_in(enrolment))
        suiting, goals = standing.suiting, goals_of(enrolment)
        values = _own_values(standing) | {
            "left_out_tags": suiting.left_out_tags,
            "easier": suiting.easier,
            "goals": [{"id": number, "title": title} for number, title in goals.items()],
            "offer": offer_for(enrolment),
        }
        if suiting.goal in goals:
            values["goal"] = suiting.goal
        return self.answer(Ladder, values)


@audited(Topic.SUITING)
class PlayerLadder(LadderEndpoint):
    @extend_schema(responses=Ladder)
    def get(self, request: Request, enrolment_id: int) -> Response:
        """The player's ladder, what they have practised, and any offer of a step."""
        return self.ladder(people.enrolment_of(self.staff, enrolment_id))

    @extend_schema(request=LadderSettings, responses=Ladder)
    def put(self, request: Request, enrolment_id: int) -> Response:
        """Sets the whole ladder. It counts from the next draw."""
        enrolment = people.enrolment_of(self.staff, enrolment_id)
        given = self.read(LadderSettings)
        if "goal" in given and given["goal"] not in goals_of(enrolment):
            raise serializers.ValidationError({"goal": [_("The player has no such goal.")]})
        ticks = [skill_value(key) for key in given["skills"]]
        form = require_valid(LadderForm(enrolment, given | {"skills": ticks}))
        actions.set_ladder(enrolment.player, **form.cleaned_data)
        return self.ladder(enrolment)


@audited(Topic.SUITING)
class AnswerToOffer(LadderEndpoint):
    @extend_schema(request=StepAnswer, responses=Ladder)
    def post(self, request: Request, enrolment_id: int) -> Response:
        """Accepts the offer of a step, or puts it off."""
        enrolment = people.enrolment_of(self.staff, enrolment_id)
        actions.answer_offer(enrolment, **self.read(StepAnswer))
        return self.ladder(enrolment)


class MyLadder(Endpoint):
    roles = (PLAYER,)

    @extend_schema(responses=OwnLadder)
    def get(self, request: Request) -> Response:
        """The caller's own level and skills, and what they have practised."""
        player = self.device.player
        return self.answer(OwnLadder, _own_values(standing_of(player, history_of_player(player))))


urlpatterns = [
    path("players/<int:enrolment_id>/ladder/", PlayerLadder.as_view()),
    path("players/<int:enrolment_id>/ladder/answer/", AnswerToOffer.as_view()),
    path("me/ladder/", MyLadder.as_view()),
]
