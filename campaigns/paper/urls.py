from django.urls import include, path

from campaigns.paper import views

group_patterns = [
    path("", views.kit_page, name="paper_kit"),
    path("kit/", views.whole_kit, name="paper_whole_kit"),
    path("kit/<slug:kit_part>/", views.one_part, name="paper_part"),
    path("poster/", views.poster, {"tiled": False}, name="paper_poster"),
    path("poster/tiled/", views.poster, {"tiled": True}, name="paper_tiled_poster"),
    path("state/", views.sheet, name="paper_state"),
]

urlpatterns = [
    path("groups/<int:group_id>/paper/", include(group_patterns)),
    path("paper/host.css", views.host_styles, name="paper_host_styles"),
]
