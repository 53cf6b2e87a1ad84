"""The addresses of the passport."""

from django.urls import path

from campaigns.passport import views

urlpatterns = [
    path("me/mage/passport/", views.own_passport, name="my_passport"),
    path("players/<int:enrolment_id>/passport/", views.passport_for_host, name="player_passport"),
]
