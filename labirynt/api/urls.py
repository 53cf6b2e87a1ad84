"""The API's addresses, gathered from every feature."""

from django.urls import path, re_path

from campaigns.accounts import api as accounts
from campaigns.console.api import groups, players, staff
from campaigns.evaluation import api as evaluation
from campaigns.games.labyrinth import api as labyrinth
from campaigns.games.planner import api as planner
from campaigns.games.short import api as sidegames
from campaigns.inbox import api as inbox
from campaigns.libraries import api as libraries
from campaigns.libraries import staff_api as libraries_for_staff
from campaigns.missions import api as missions
from campaigns.missions.ladder import api as ladder
from campaigns.progress import api as progress
from campaigns.reports import api as reports
from campaigns.tables.api import urls as tables
from labirynt.api import views

urlpatterns = [
    path("schema/", views.Schema.as_view(), name="api_schema"),
    *accounts.urlpatterns,
    *staff.urlpatterns,
    *libraries_for_staff.urlpatterns,
    *tables.urlpatterns,
    *missions.urlpatterns,
    *ladder.urlpatterns,
    *reports.urlpatterns,
    *inbox.urlpatterns,
    *libraries.urlpatterns,
    *groups.urlpatterns,
    *players.urlpatterns,
    *labyrinth.urlpatterns,
    *progress.urlpatterns,
    *planner.urlpatterns,
    *sidegames.urlpatterns,
    *evaluation.urlpatterns,
    re_path("", views.Nowhere.as_view()),
]
