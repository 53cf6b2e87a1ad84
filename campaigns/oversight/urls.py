from django.urls import path

from campaigns.oversight.views import groups, log, organisations, players

urlpatterns = [
    path("organisation/groups/", groups.all_groups, name="all_groups"),
    path("organisation/groups/<int:group_id>/", groups.group_page, name="manage_group"),
    path("groups/<int:group_id>/archive/", groups.archive, name="archive_group"),
    path("groups/<int:group_id>/restore/", groups.restore, name="restore_group"),
    path("organisation/players/", players.all_players, name="all_players"),
    path("people/<int:player_id>/groups/", players.player_groups, name="player_groups"),
    path("me/groups/", players.my_groups, name="my_groups"),
    path("organisation/audit/", log.audit_log, name="audit_log"),
    path("account/organisations/", organisations.switch, name="switch_organisation"),
    path("join/<slug:token>/", organisations.join, name="join"),
]
