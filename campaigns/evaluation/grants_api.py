"""The API for grants, their planned results and their progress."""

from typing import Any

from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.endpoints import AdminEndpoint
from campaigns.core.api.bodies import Shape, require_valid
from campaigns.evaluation import access
from campaigns.evaluation.actions import grants as actions
from campaigns.evaluation.funder.delivery import Delivery, scope_of
from campaigns.evaluation.funder.results import progress_so_far
from campaigns.evaluation.grant_forms import GrantForm, ResultForm
from campaigns.evaluation.models import Grant, Result
from campaigns.people.audit import audited
from campaigns.people.audit_topics import Topic


def _number(**options: Any) -> serializers.DecimalField:
    return serializers.DecimalField(max_digits=12, decimal_places=2, **options)


class GrantDetails(Shape):
    name = serializers.CharField()
    funder = serializers.CharField()
    number = serializers.CharField(allow_blank=True, default="")
    since = serializers.DateField()
    until = serializers.DateField()
    groups = serializers.ListField(child=serializers.IntegerField())


class SavedGrant(GrantDetails):
    id = serializers.IntegerField()


class PlannedResult(Shape):
    figure = serializers.ChoiceField(
        Result.Figure.values, allow_blank=True, help_text="Empty for a number typed by hand."
    )
    name = serializers.CharField(allow_blank=True, default="")
    target = _number(help_text="A decimal number as a string, such as `2.5`.")
    achieved = _number(required=False, help_text="Only for a number typed by hand.")
    source = serializers.CharField(allow_blank=True, default="")  # type: ignore[assignment]


class ResultProgress(Shape):
    id = serializers.IntegerField(source="result.pk")
    figure = serializers.CharField(source="result.figure")
    name = serializers.CharField(source="result")
    target = _number(source="result.target")
    achieved = _number(allow_null=True, help_text="For an outcome, null until a report gives it.")
    percent = serializers.IntegerField(allow_null=True, help_text="Of the target.")
    method = serializers.CharField(help_text="How it is measured.")


class GrantProgress(SavedGrant):
    results = ResultProgress(many=True)


def _details(grant: Grant) -> dict[str, Any]:
    return vars(grant) | {"groups": [group.pk for group in grant.groups.all()]}


class GrantEndpoint(AdminEndpoint):
    def show(self, grant: Grant, status: int = 200) -> Response:
        results = progress_so_far(grant, Delivery(scope_of(grant)))
        return self.answer(GrantProgress, _details(grant) | {"results": results}, status)

    def save(self, grant: Grant) -> Grant:
        form = require_valid(GrantForm(grant, self.read(GrantDetails)))
        return actions.save_grant(grant, form.cleaned_data["groups"], {})

    def save_result(self, result: Result) -> None:
        require_valid(ResultForm(result, self.read(PlannedResult)))
        actions.save_result(result)


@audited(Topic.FIGURES, reading=None)
class GrantList(GrantEndpoint):
    @extend_schema(responses=SavedGrant(many=True))
    def get(self, request: Request) -> Response:
        """The grants, the latest to end first."""
        grants = self.organisation.grants.prefetch_related("groups")
        return self.page(SavedGrant, grants, lambda page: [_details(each) for each in page])

    @extend_schema(request=GrantDetails, responses={201: GrantProgress})
    def post(self, request: Request) -> Response:
        """Adds a grant."""
        return self.show(self.save(Grant(organisation=self.organisation)), 201)


@audited(Topic.FIGURES)
class GrantDetail(GrantEndpoint):
    @extend_schema(responses=GrantProgress)
    def get(self, request: Request, grant_id: int) -> Response:
        """Progress against each target."""
        return self.show(access.grant_for(self.staff, grant_id))

    @extend_schema(request=GrantDetails, responses=GrantProgress)
    def put(self, request: Request, grant_id: int) -> Response:
        """Replaces the grant's particulars and groups."""
        return self.show(self.save(access.grant_for(self.staff, grant_id)))


@audited(Topic.FIGURES)
class ResultList(GrantEndpoint):
    @extend_schema(request=PlannedResult, responses={201: GrantProgress})
    def post(self, request: Request, grant_id: int) -> Response:
        """Plans a result."""
        grant = access.grant_for(self.staff, grant_id)
        self.save_result(Result(grant=grant))
        return self.show(grant, 201)


@audited(Topic.FIGURES)
class ResultDetail(GrantEndpoint):
    @extend_schema(request=PlannedResult, responses=GrantProgress)
    def put(self, request: Request, grant_id: int, result_id: int) -> Response:
        """Replaces a planned result."""
        grant = access.grant_for(self.staff, grant_id)
        self.save_result(get_object_or_404(grant.results, pk=result_id))
        return self.show(grant)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, grant_id: int, result_id: int) -> Response:
        """Removes a planned result."""
        grant = access.grant_for(self.staff, grant_id)
        actions.remove_result(get_object_or_404(grant.results, pk=result_id))
        return Response(status=204)


urlpatterns = [
    path("grants/", GrantList.as_view()),
    path("grants/<int:grant_id>/", GrantDetail.as_view()),
    path("grants/<int:grant_id>/results/", ResultList.as_view()),
    path("grants/<int:grant_id>/results/<int:result_id>/", ResultDetail.as_view()),
]
