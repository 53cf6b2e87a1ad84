"""The demo's addresses, in front of the site's."""

from django.urls import path

from labirynt import urls
from labirynt.demo import features, tour, views

urlpatterns = [
    path("", views.home, name="demo"),
    path("demo/styles.css", views.styles, name="demo_styles"),
    path("demo/reset/", views.reset, name="demo_reset"),
    path("demo/enter/", views.enter, name="demo_enter"),
    path("demo/groups/<int:group_id>/", views.enter_group, name="demo_enter_group"),
    path("demo/groups/<int:group_id>/both/", views.side_by_side, name="demo_both"),
    path("demo/features/", features.enter, name="demo_feature"),
    path("demo/games/<int:match_id>/", features.match_side_by_side, name="demo_match"),
    path("demo/tour/<int:step>/", tour.tour, name="demo_tour"),
    *urls.urlpatterns,
]
