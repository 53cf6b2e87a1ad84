from django.urls import URLPattern, path

from campaigns.people.views.organisation import staff_list

urlpatterns: list[URLPattern] = [
    path("organisation/groups/", staff_list, name="all_groups"),
    path("organisation/players/", staff_list, name="all_players"),
]
