"""The addresses of outlines and notes. Those of the live parts belong to the game."""

from django.urls import path

from campaigns.circle.views import notes, planning

GROUP = "groups/<int:group_id>/"
OUTLINE = GROUP + "outlines/<int:outline>/"

urlpatterns = [
    path(GROUP + "meeting-plan/", planning.meeting_plan, name="meeting_plan"),
    path(GROUP + "meeting-plan/seen/", planning.dismiss_parts, name="dismiss_parts"),
    path(GROUP + "outlines/", planning.print_outlines, name="print_outlines"),
    path(GROUP + "outlines/today/", planning.show_outline, name="todays_outline"),
    path(OUTLINE, planning.show_outline, name="outline"),
    path(OUTLINE + "edit/", planning.edit_outline, name="edit_outline"),
    path(GROUP + "notes/", notes.group_notes, name="group_notes"),
    path(GROUP + "notes/<int:note_id>/", notes.edit_note, name="edit_note"),
    path("players/<int:enrolment_id>/notes/", notes.player_notes, name="player_notes"),
    path("tables/<int:table_id>/<slug:surface>/note/", notes.quick_note, name="table_note"),
]
