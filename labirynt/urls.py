"""The site's addresses: its own few, and each feature's."""

from django.urls import include, path

from labirynt import views
from labirynt.backups import views as backups
from labirynt.operations import mail_views
from labirynt.operations import views as operations

urlpatterns = [
    # First, because addresses are tried in order, and every move asks for one of these.
    path("", include("campaigns.tables.urls")),
    path("", views.front, name="front"),
    path("healthz", operations.healthz, name="health"),
    path("status/", operations.status_page, name="system_status"),
    path("backups/", backups.backups, name="backups"),
    path("backups/download/", backups.download_backup, name="download_backup"),
    path("backups/copied/", backups.confirm_copy, name="confirm_copy"),
    path("backups/check/", backups.check_backup, name="check_backup"),
    path("first-account/<slug:token>/restore/", backups.restore_backup, name="restore_backup"),
    path("mail-server/", mail_views.mail_server, name="mail_server"),
    path("mail-server/off/", mail_views.turn_mail_off, name="turn_mail_off"),
    path("api/v1/", include("labirynt.api.urls")),
    path("", include("campaigns.accounts.urls")),
    path("", include("campaigns.circle.urls")),
    path("", include("campaigns.console.urls")),
    path("", include("campaigns.console.importing.urls")),
    path("", include("campaigns.evaluation.urls")),
    path("", include("campaigns.games.labyrinth.urls")),
    path("", include("campaigns.games.paper.urls")),
    path("", include("campaigns.games.planner.urls")),
    path("", include("campaigns.games.rune.urls")),
    path("", include("campaigns.games.short.urls")),
    path("", include("campaigns.inbox.urls")),
    path("", include("campaigns.libraries.urls")),
    path("", include("campaigns.meetings.urls")),
    path("", include("campaigns.missions.urls")),
    path("", include("campaigns.passport.urls")),
    path("", include("campaigns.phone.urls")),
    path("", include("campaigns.privacy.urls")),
    path("", include("campaigns.progress.urls")),
    path("", include("campaigns.reminders.urls")),
    path("", include("campaigns.notices.urls")),
    path("", include("campaigns.reports.urls")),
]
handler500 = "campaigns.core.outages.server_error"
