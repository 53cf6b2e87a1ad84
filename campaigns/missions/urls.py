from django.urls import path

from campaigns.missions import views

urlpatterns = [
    path("missions/", views.mission_list, name="missions"),
    path("missions/<int:mission_id>/", views.mission, name="mission"),
]
