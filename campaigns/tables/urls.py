from django.urls import include, path

from campaigns.tables import views

table_patterns = [
    path("", views.poll, name="table_poll"),
    path("command/", views.command, name="table_command"),
    path("undo/", views.undo, name="table_undo"),
    path("redo/", views.redo, name="table_redo"),
    path("pause/", views.pause, name="table_pause"),
    path("bot/", views.bot, name="table_bot"),
]

urlpatterns = [path("tables/<int:table_id>/<slug:surface>/", include(table_patterns))]
