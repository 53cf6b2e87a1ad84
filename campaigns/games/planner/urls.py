"""The addresses of the planner's page."""

from django.urls import path

from campaigns.games.planner import views

urlpatterns = [
    path("groups/<int:group_id>/planner/", views.planner, name="planner"),
    path("groups/<int:group_id>/planner/accept/", views.take_suggestion, name="take_suggestion"),
    path("groups/<int:group_id>/planner/off/", views.remove_term, name="remove_term"),
]
