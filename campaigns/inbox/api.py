"""The API's endpoints for what waits for a host, and for messages."""

from typing import Any

from django.http import Http404
from django.shortcuts import get_object_or_404
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import HOST, PLAYER, STAFF
from campaigns.accounts.endpoints import Endpoint
from campaigns.core.api.bodies import Shape, require_valid
from campaigns.core.errors import RefusedError
from campaigns.inbox import access
from campaigns.inbox.actions import answering, sending
from campaigns.inbox.forms import AnnouncementForm, AnswerForm, StuckForm, WordsForm, new_key
from campaigns.inbox.models import Message, Need
from campaigns.inbox.phrases import ANSWERS, TROUBLES, Phrase
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.people.models import Enrolment


class SentMessage(Shape):
    id = serializers.IntegerField()
    enrolment = serializers.IntegerField(source="enrolment_id")
    author = serializers.CharField(help_text=", ".join(Message.Author.values))
    kind = serializers.CharField(help_text=", ".join(Message.Kind.values))
    phrase = serializers.CharField(help_text="Empty, or " + ", ".join(Phrase.values))
    text = serializers.CharField()
    was_hard = serializers.BooleanField()
    has_voice = serializers.SerializerMethodField(help_text="Only the pages play it.")
    assignment = serializers.IntegerField(source="assignment_id", allow_null=True)
    meeting_at = serializers.DateTimeField(source="date_was", allow_null=True)
    created_at = serializers.DateTimeField()
    seen_at = serializers.DateTimeField(allow_null=True)

    def get_has_voice(self, message: Message) -> bool:
        return message.voice_id is not None


class Waiting(Shape):
    id = serializers.IntegerField()
    kind = serializers.CharField(help_text=", ".join(Need.Kind.values))
    since = serializers.DateTimeField()
    group = serializers.IntegerField(source="enrolment.group_id")
    enrolment = serializers.IntegerField(source="enrolment_id")
    player = serializers.CharField(source="enrolment.player.name")
    message = SentMessage(allow_null=True, help_text="Null for missed missions or meetings.")


class Saying(Shape):
    text = serializers.CharField(allow_blank=True, default="")
    submission = serializers.CharField(
        allow_blank=True, default="", help_text="32 random hex digits, so that a retry is safe."
    )


class Answering(Saying):
    phrase = serializers.CharField(allow_blank=True, default="", help_text=", ".join(ANSWERS))
    ease = serializers.IntegerField(required=False, help_text="An assignment to make easier.")
    up_to = serializers.IntegerField(
        required=False, help_text="Deals with this player's waiting items up to this id."
    )


class Telling(Saying):
    phrase = serializers.CharField(
        allow_blank=True, default="", help_text="For “I'm stuck”: " + ", ".join(TROUBLES)
    )


class Absence(Shape):
    absent = serializers.BooleanField()


@audited(Topic.MESSAGES, reading=None)
class Attention(Endpoint):
    roles = (HOST,)

    @extend_schema(responses=Waiting(many=True))
    def get(self, request: Request) -> Response:
        """What waits for this host, oldest first."""

        def present(needs: list[Need]) -> list[Need]:
            answering.note_reading(self.staff, {need.enrolment_id for need in needs})
            return needs

        waiting = access.waiting_for(self.staff).select_related("enrolment__player", "message")
        return self.page(Waiting, waiting, present)


@audited(Topic.MESSAGES)
class Dealing(Endpoint):
    roles = (HOST,)

    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, need_id: int) -> Response:
        """Takes one item off the list, and sends the player nothing."""
        need = get_object_or_404(access.needs_of(self.staff), pk=need_id)
        answering.deal_with(Need.objects.filter(pk=need.pk), self.staff)
        return Response(status=204)


@audited(Topic.MESSAGES)
class Thread(Endpoint):
    roles = STAFF

    @extend_schema(responses=SentMessage(many=True))
    def get(self, request: Request, enrolment_id: int) -> Response:
        """One player's messages in one group, oldest first."""
        enrolment = access.thread_of(self.staff, enrolment_id)
        if enrolment.group.archived_at:
            raise Http404
        return self.page(SentMessage, access.messages_for(self.staff).filter(enrolment=enrolment))

    @extend_schema(request=Answering, responses={201: SentMessage})
    def post(self, request: Request, enrolment_id: int) -> Response:
        """A host writes to the player."""
        enrolment = people.enrolment_of(self.staff, enrolment_id)
        given = require_valid(AnswerForm(self.read(Answering))).cleaned_data
        said = {name: given[name] for name in ("text", "phrase", "ease", "submission")}
        message = answering.answer(enrolment, self.staff, up_to=given["up_to"] or 0, **said)
        return self.answer(SentMessage, message, 201)


@audited(Topic.MESSAGES)
class Announcements(Endpoint):
    roles = (HOST,)

    @extend_schema(request=Saying, responses={204: None})
    def post(self, request: Request, group_id: int) -> Response:
        """Sends the same words to every member of the group."""
        group = people.group_of(self.staff, group_id)
        given = require_valid(AnnouncementForm(self.read(Saying))).cleaned_data
        answering.announce(group, self.staff, given["text"], given["submission"] or new_key())
        return Response(status=204)


class OwnEndpoint(Endpoint):
    roles = (PLAYER,)

    @property
    def enrolment(self) -> Enrolment:
        if enrolment := people.current_enrolment(self.device.player):
            return enrolment
        raise Http404


class OwnMessages(OwnEndpoint):
    @extend_schema(responses=SentMessage(many=True))
    def get(self, request: Request) -> Response:
        """The player's messages, oldest first."""
        return self.page(SentMessage, access.messages_of(self.device.player))

    @extend_schema(request=Telling, responses={201: SentMessage})
    def post(self, request: Request) -> Response:
        """Writes to the hosts of the group that the player's phone shows."""
        body: dict[str, Any] = self.read(Telling)
        given = require_valid(StuckForm(body) if body["phrase"] else WordsForm(body)).cleaned_data
        message = sending.tell_hosts(
            self.enrolment,
            given["text"],
            trouble=given.get("phrase", ""),
            submission=given["submission"],
        )
        return self.answer(SentMessage, message, 201)


class OwnAbsence(OwnEndpoint):
    @extend_schema(request=Absence, responses={204: None})
    def put(self, request: Request) -> Response:
        """Says that the player will miss the next meeting, or takes that back."""
        enrolment, is_absent = self.enrolment, self.read(Absence)["absent"]
        date = access.date_to_miss(enrolment.group)
        if date is None:
            raise RefusedError("no_such_meeting", _("No meeting is planned yet."))
        sending.say_if_coming(enrolment, date.pk, is_coming=not is_absent)
        return Response(status=204)


urlpatterns = [
    path("attention/", Attention.as_view()),
    path("attention/<int:need_id>/deal/", Dealing.as_view()),
    path("players/<int:enrolment_id>/messages/", Thread.as_view()),
    path("groups/<int:group_id>/announcements/", Announcements.as_view()),
    path("me/messages/", OwnMessages.as_view()),
    path("me/absence/", OwnAbsence.as_view()),
]
