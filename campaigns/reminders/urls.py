"""The addresses of sharing, the carer's page and the links in e-mails."""

from django.urls import path

from campaigns.reminders.views import links, sharing

urlpatterns = [
    path("me/sharing/", sharing.my_sharing, name="my_sharing"),
    path("players/<int:enrolment_id>/sharing/", sharing.player_sharing, name="player_sharing"),
    path("account/digest/", sharing.digest_settings, name="digest_settings"),
    # Bookmarks and old e-mails hold these addresses: they must never change.
    path("w/<slug:token>/", links.carer_week, name="carer_week"),
    path("w/<slug:token>/absence/", links.carer_absence, name="carer_absence"),
    path("w/<slug:token>/meetings.ics", links.carer_calendar, name="carer_calendar"),
    path("reminders/<slug:token>/confirm/", links.confirm_reminders, name="confirm_reminders"),
    path("reminders/<slug:token>/stop/", links.stop_reminders, name="stop_reminders"),
    path("digest/<slug:token>/stop/", links.stop_digest, name="stop_digest"),
]
