"""The addresses of the catalogue, the sets, and what a group or a player can draw."""

from django.urls import path

from campaigns.missions.views import ladder, missions, sets, suiting

urlpatterns = [
    path("missions/", missions.mission_list, name="missions"),
    path("missions/new/", missions.new_mission, name="new_mission"),
    path("missions/preview/", missions.preview, name="preview_mission"),
    path("missions/<int:mission_id>/", missions.mission_page, name="mission"),
    path("missions/<int:mission_id>/copy/", missions.new_mission, name="copy_mission"),
    path("missions/<int:mission_id>/edit/", missions.edit_mission, name="edit_mission"),
    path("missions/<int:mission_id>/retire/", missions.retire_mission, name="retire_mission"),
    path("missions/sets/", sets.set_list, name="mission_sets"),
    path("missions/sets/new/", sets.new_set, name="new_mission_set"),
    path("missions/sets/import/", sets.import_set, name="import_mission_set"),
    path("missions/sets/<int:set_id>/", sets.set_page, name="mission_set"),
    path("missions/sets/<int:set_id>/copy/", sets.new_set, name="copy_mission_set"),
    path("missions/sets/<int:set_id>/edit/", sets.edit_set, name="edit_mission_set"),
    path("missions/sets/<int:set_id>/delete/", sets.delete_set, name="delete_mission_set"),
    path("missions/sets/<int:set_id>/export/", sets.export_set, name="export_mission_set"),
    path("groups/<int:group_id>/missions/", suiting.group_missions, name="group_missions"),
    path("players/<int:enrolment_id>/missions/", ladder.player_ladder, name="player_missions"),
    path("players/<int:enrolment_id>/missions/step/", ladder.answer_offer, name="answer_step"),
    path("me/ladder/", ladder.own_ladder, name="my_ladder"),
]
