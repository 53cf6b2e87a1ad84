from django.urls import path

from campaigns.reports.views import desk, reporting

urlpatterns = [
    path("desk/", desk.desk_home, name="desk"),
    # Printed QR codes hold this address: it must never change.
    path("m/<slug:code>/", desk.mission_code, name="mission_code"),
    path("me/missions/<int:assignment_id>/report/", reporting.own_report, name="my_report"),
    path("assignments/<int:assignment_id>/report/", reporting.report_for_player, name="report_for"),
    path("tables/<int:table_id>/<slug:surface>/stamp/", reporting.stamp, name="table_stamp"),
]
