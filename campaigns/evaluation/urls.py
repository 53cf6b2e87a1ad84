from django.urls import path

from campaigns.evaluation import views

urlpatterns = [
    path("exports/", views.exports, name="exports"),
    path("exports/<int:export_id>/zip/", views.download_zip, name="download_zip"),
]
