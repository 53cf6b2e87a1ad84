from django.urls import include, path

from labirynt import views
from labirynt.operations import views as operations

urlpatterns = [
    path("", views.front, name="front"),
    path("healthz", operations.healthz, name="health"),
    path("status/", operations.status_page, name="system_status"),
    path("api/v1/", include("labirynt.api.urls")),
    path("", include("campaigns.people.urls")),
    path("", include("campaigns.tables.urls")),
    path("", include("campaigns.missions.urls")),
    path("", include("campaigns.reports.urls")),
    path("", include("campaigns.libraries.urls")),
    path("", include("campaigns.play.urls")),
    path("", include("campaigns.week.urls")),
    path("", include("campaigns.accounts.urls")),
    path("", include("campaigns.oversight.urls")),
    path("", include("campaigns.rosters.urls")),
    path("", include("campaigns.sidegames.urls")),
    path("", include("campaigns.planner.urls")),
    path("", include("campaigns.paper.urls")),
    path("", include("campaigns.progress.urls")),
    path("", include("campaigns.evaluation.urls")),
    path("", include("campaigns.privacy.urls")),
]
handler500 = "campaigns.outages.server_error"
