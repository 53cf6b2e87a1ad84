"""The addresses at which notices are turned on and off."""

from django.urls import path

from campaigns.notices import views

urlpatterns = [
    path("me/notifications/", views.my_notices, name="my_notices"),
    path("account/notifications/", views.host_notices, name="host_notices"),
    # Old e-mails hold this address: it must never change.
    path("notices/<slug:token>/stop/", views.stop_notices, name="stop_notices"),
]
