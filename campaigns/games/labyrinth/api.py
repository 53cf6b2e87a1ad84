"""The Labyrinth's own API: starting a campaign, reopening a meeting, suggestions and offers."""

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.callers import HOST, PLAYER, TABLET
from campaigns.core.api.bodies import Shape
from campaigns.games.labyrinth.actions import suggestions
from campaigns.games.labyrinth.actions.campaign import reopen_meeting, start_campaign
from campaigns.games.labyrinth.presenters.scene import Scene
from campaigns.missions.api import MissionCard
from campaigns.people import access as people
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic
from campaigns.tables.api.base import TableEndpoint, TableView, view_for
from campaigns.tables.api.undo import StepNumber


@audited(Topic.GAME)
class GroupCampaigns(TableEndpoint):
    roles = (HOST,)

    @extend_schema(request=None, responses={201: TableView})
    def post(self, request: Request, group_id: int) -> Response:
        """Seats the group's players at a new campaign."""
        return self.show(start_campaign(people.group_of(self.staff, group_id)).pk, 201)


@audited(Topic.GAME)
class Reopen(TableEndpoint):
    roles = (HOST,)

    @extend_schema(request=StepNumber, responses=TableView)
    def post(self, request: Request, table_id: int) -> Response:
        """Undoes the closing of the last meeting, and whatever was played since."""
        table, _visitor = self.enter(table_id)
        reopen_meeting(table, self.staff, self.read(StepNumber)["step"])
        return self.show(table_id)


class Placement(Shape):
    field = serializers.CharField(max_length=3)
    openings = serializers.CharField(max_length=4)


class SuggestedPlacement(Placement):
    seat = serializers.IntegerField()


@audited(Topic.GAME)
class Suggestions(TableEndpoint):
    roles = (HOST, PLAYER, TABLET)

    @extend_schema(responses=SuggestedPlacement(many=True))
    def get(self, request: Request, table_id: int) -> Response:
        """Suggestions for the tile in hand: all for whoever may lay it, else one's own."""
        table, visitor = self.enter(table_id)
        may_lay = any(prompt["kind"] == "lay" for prompt in view_for(table, visitor)["prompts"])
        suggested = [
            {"seat": who.seat, "field": place.field, "openings": place.openings}
            for who, place in Scene(table).suggestions()
            if may_lay or who.seat == visitor.seat
        ]
        return self.page(SuggestedPlacement, suggested)


class OwnSuggestion(TableEndpoint):
    roles = (PLAYER,)

    @extend_schema(request=Placement, responses={204: None})
    def put(self, request: Request, table_id: int) -> Response:
        """Offers a placement to whoever is moving, in place of the caller's last."""
        table, visitor = self.enter(table_id)
        assert visitor.seat
        suggestions.suggest_placement(table, visitor.seat, **self.read(Placement))
        return Response(status=204)


class Offer(Shape):
    key = serializers.CharField()
    card = MissionCard()


@audited(Topic.GAME)
class Offers(TableEndpoint):
    roles = (PLAYER,)

    @extend_schema(responses=Offer(many=True))
    def get(self, request: Request, table_id: int) -> Response:
        """The missions that the player may choose from now: special ones, and turned cards."""
        table, visitor = self.enter(table_id)
        scene = Scene(table)
        own = scene.view(visitor.viewer).own
        keys = (*own.special_offers, *own.turned_cards) if own else ()
        cards = scene.mission_cards(own.seat, keys) if own else {}
        return self.page(Offer, [{"key": key, "card": card} for key, card in cards.items()])


urlpatterns = [
    path("groups/<int:group_id>/campaigns/", GroupCampaigns.as_view()),
    path("tables/<int:table_id>/reopen/", Reopen.as_view()),
    path("tables/<int:table_id>/suggestions/", Suggestions.as_view()),
    path("tables/<int:table_id>/suggestion/", OwnSuggestion.as_view()),
    path("tables/<int:table_id>/offers/", Offers.as_view()),
]
