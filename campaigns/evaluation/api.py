"""The admin's downloads."""

from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from campaigns.api.bodies import Shape
from campaigns.evaluation import downloads
from campaigns.evaluation.datasets import DATASETS
from campaigns.evaluation.models import Dialect, Export
from campaigns.people.api import AdminEndpoint


class Order(Shape):
    dialect = serializers.ChoiceField(Dialect.values)
    identified = serializers.BooleanField(default=False, help_text="With names and free text.")


class CsvOrder(Order):
    dataset = serializers.ChoiceField(list(DATASETS))


class ExportRecord(Order):
    id = serializers.IntegerField()
    dataset = serializers.CharField(help_text="Empty for the zip of them all.")
    status = serializers.ChoiceField(Export.Status.values, source="current_status")
    requested_by = serializers.IntegerField(source="requested_by_id", allow_null=True)
    created_at = serializers.DateTimeField()
    has_file = serializers.SerializerMethodField(help_text="A zip is kept for a day.")

    def get_has_file(self, export: Export) -> bool:
        return downloads.has_zip(export)


class ExportEndpoint(AdminEndpoint):
    def find(self, export_id: int) -> Export:
        return get_object_or_404(self.organisation.exports, pk=export_id)


class ExportList(ExportEndpoint):
    @extend_schema(responses=ExportRecord(many=True))
    def get(self, request: Request) -> Response:
        """Who took what, newest first."""
        return self.page(ExportRecord, self.organisation.exports.order_by("-pk"))

    @extend_schema(request=Order, responses={202: ExportRecord})
    def post(self, request: Request) -> Response:
        """Starts building a zip of every table."""
        export = downloads.order_zip(self.organisation, self.staff, self.read(Order))
        return self.answer(ExportRecord, export, 202)


class ExportDetail(ExportEndpoint):
    @extend_schema(responses=ExportRecord)
    def get(self, request: Request, export_id: int) -> Response:
        """Whether the zip is ready."""
        return self.answer(ExportRecord, self.find(export_id))


class ExportFile(ExportEndpoint):
    @extend_schema(responses={(200, "application/zip"): bytes})
    def get(self, request: Request, export_id: int) -> HttpResponse:
        """The zip."""
        return downloads.zip_response(self.find(export_id))


class Csv(ExportEndpoint):
    @extend_schema(request=CsvOrder, responses={(200, "text/csv"): str})
    def post(self, request: Request) -> HttpResponse:
        """One table, at once. It is a POST because every download is recorded."""
        return downloads.csv_response(self.organisation, self.staff, self.read(CsvOrder))


urlpatterns = [
    path("exports/", ExportList.as_view()),
    path("exports/<int:export_id>/", ExportDetail.as_view()),
    path("exports/<int:export_id>/file/", ExportFile.as_view()),
    path("csv/", Csv.as_view()),
]
