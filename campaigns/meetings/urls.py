"""The addresses of a group's calendar."""

from django.urls import path

from campaigns.meetings import hours_views, player_views, views

urlpatterns = [
    path("me/meetings.ics", player_views.my_calendar, name="my_calendar"),
    path("groups/<int:group_id>/dates/all/", views.dates, name="dates"),
    path("groups/<int:group_id>/hours/", hours_views.hours, name="group_hours"),
    path(
        "groups/<int:group_id>/hours/<int:meeting_id>/", hours_views.correct, name="meeting_hours"
    ),
    path("dates/<int:date_id>/move/", views.move, name="move_date"),
    path(
        "dates/<int:date_id>/cancel/", views.set_cancelled, {"cancelled": True}, name="cancel_date"
    ),
    path(
        "dates/<int:date_id>/restore/",
        views.set_cancelled,
        {"cancelled": False},
        name="restore_date",
    ),
]
