from django.urls import URLPattern, path

from campaigns.people.views.organisation import staff_list

urlpatterns: list[URLPattern] = [
    path("organisation/privacy/", staff_list, name="privacy"),
]
