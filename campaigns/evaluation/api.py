"""The admin's figures and downloads."""

from typing import Any

from django.http import HttpResponse, HttpResponseBase
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.accounts.endpoints import AdminEndpoint
from campaigns.accounts.request_lock import locks_for_itself
from campaigns.core.api.bodies import Shape, require_valid
from campaigns.evaluation import access, downloads, grants_api
from campaigns.evaluation.datasets import DATASETS
from campaigns.evaluation.figures import breakdowns, definitions
from campaigns.evaluation.figures.counting import Tally
from campaigns.evaluation.forms import Filters
from campaigns.evaluation.models import Dialect, Export
from campaigns.people.audit import EXPORTED, audited
from campaigns.people.audit_topics import Topic


class FigureFilters(Shape):
    since = serializers.DateField(required=False)
    until = serializers.DateField(required=False)
    group = serializers.IntegerField(required=False)
    host = serializers.IntegerField(required=False)
    library = serializers.IntegerField(required=False)


class Amount(serializers.FloatField):
    def to_representation(self, value: float) -> Any:
        """Leaves a count a whole number."""
        return value


class FigureValue(Shape):
    key = serializers.CharField()
    name = serializers.CharField()
    numerator = Amount(help_text="A whole number, except for `hours`.")
    denominator = serializers.IntegerField()
    definition = serializers.CharField()


class MissionFigures(Shape):
    mission = serializers.IntegerField(source="mission.pk")
    tries = serializers.IntegerField()
    done = serializers.IntegerField()
    helped = serializers.IntegerField()
    too_hard = serializers.BooleanField(source="is_too_hard")


class QuestionFigures(Shape):
    question = serializers.IntegerField(source="question.pk")
    version = serializers.IntegerField()
    wording = serializers.CharField()
    pairs = serializers.IntegerField()
    higher = serializers.IntegerField()
    same = serializers.IntegerField()
    lower = serializers.IntegerField()
    mean_before = serializers.FloatField()
    mean_after = serializers.FloatField()


class Evaluation(Shape):
    left_out = serializers.IntegerField(help_text="People without consent to evaluation.")
    figures = FigureValue(many=True)
    missions = MissionFigures(many=True, help_text="Hardest first.")
    questions = QuestionFigures(many=True)


@audited(Topic.FIGURES)
class Figures(AdminEndpoint):
    @extend_schema(parameters=[FigureFilters], responses=Evaluation)
    def get(self, request: Request) -> Response:
        """The dashboard's figures. Small counts are not hidden."""
        tally = Tally(require_valid(Filters(self.organisation, request.query_params)).scope())
        figures = [
            vars(figure)
            | {"numerator": tally.amount(figure.numerator)}
            | {"denominator": tally.of(figure.denominator)}
            for figure in definitions.FIGURES.values()
        ]
        evaluation = {
            "left_out": tally.of(definitions.LEFT_OUT),
            "figures": figures,
            "missions": breakdowns.by_mission(tally),
            "questions": breakdowns.by_question(tally),
        }
        return self.answer(Evaluation, evaluation)


class Order(Shape):
    dialect = serializers.ChoiceField(Dialect.values)
    identified = serializers.BooleanField(default=False, help_text="With names and free text.")


class FileOrder(Order):
    packing = serializers.ChoiceField(["zip", "xlsx"], default="zip")


class CsvOrder(Order):
    dataset = serializers.ChoiceField(list(DATASETS))


class ExportRecord(Order):
    id = serializers.IntegerField()
    dataset = serializers.CharField(help_text="Empty for all the tables.")
    packing = serializers.CharField(help_text="csv, zip or xlsx.")
    status = serializers.ChoiceField(Export.Status.values, source="current_status")
    percent = serializers.IntegerField(help_text="How far the building has got.")
    requested_by = serializers.IntegerField(source="requested_by_id", allow_null=True)
    created_at = serializers.DateTimeField()
    has_file = serializers.SerializerMethodField(help_text="A built file is kept for a day.")

    def get_has_file(self, export: Export) -> bool:
        return downloads.has_file(export)


@audited(Topic.TABLES, reading=None, writing=EXPORTED)
class ExportList(AdminEndpoint):
    @extend_schema(responses=ExportRecord(many=True))
    def get(self, request: Request) -> Response:
        """Who took what, newest first."""
        return self.page(ExportRecord, self.organisation.exports.order_by("-pk"))

    @extend_schema(request=FileOrder, responses={202: ExportRecord})
    def post(self, request: Request) -> Response:
        """Starts building a zip or a workbook of every table."""
        export = downloads.order_export(self.organisation, self.staff, **self.read(FileOrder))
        return self.answer(ExportRecord, export, 202)


class ExportDetail(AdminEndpoint):
    @extend_schema(responses=ExportRecord)
    def get(self, request: Request, export_id: int) -> Response:
        """Whether the file is ready."""
        return self.answer(ExportRecord, access.export_for(self.staff, export_id))


@audited(Topic.TABLES, reading=EXPORTED, writing=None)
class ExportZip(AdminEndpoint):
    @extend_schema(responses={(200, downloads.CONTENT_TYPES["zip"]): bytes})
    def get(self, request: Request, export_id: int) -> HttpResponseBase:
        """The zip."""
        return downloads.file_response(access.export_for(self.staff, export_id), "zip")


@audited(Topic.TABLES, reading=EXPORTED, writing=None)
class ExportWorkbook(AdminEndpoint):
    @extend_schema(responses={(200, downloads.CONTENT_TYPES["xlsx"]): bytes})
    def get(self, request: Request, workbook_id: int) -> HttpResponseBase:
        """The workbook of the export with this id."""
        return downloads.file_response(access.export_for(self.staff, workbook_id), "xlsx")


@audited(Topic.TABLES, reading=None, writing=EXPORTED)
@locks_for_itself
class Csv(AdminEndpoint):
    @extend_schema(request=CsvOrder, responses={(200, "text/csv"): str, 202: ExportRecord})
    def post(self, request: Request) -> HttpResponse:
        """One table: at once, or as a zip to wait for if it is large. Each download is recorded."""
        export = downloads.order_export(self.organisation, self.staff, **self.read(CsvOrder))
        if export.packing == Export.Packing.CSV:
            return downloads.csv_response(export)
        return self.answer(ExportRecord, export, 202)


urlpatterns = [
    path("figures/", Figures.as_view()),
    path("exports/", ExportList.as_view()),
    path("exports/<int:export_id>/", ExportDetail.as_view()),
    path("exports/<int:export_id>/file/", ExportZip.as_view()),
    path("exports/<int:workbook_id>/workbook/", ExportWorkbook.as_view()),
    path("csv/", Csv.as_view()),
    *grants_api.urlpatterns,
]
