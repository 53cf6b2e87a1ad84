from django.urls import include, path

from campaigns.libraries.views import desk, details, player, staff

library_patterns = [
    path("", staff.library, name="library"),
    path("guide/", staff.print_guide, name="print_desk_guide"),
    path("photos/<slug:place>/", details.photo, name="library_photo"),
    path("invitations/", staff.invite_desk, name="invite_desk"),
    path("invitations/<int:invitation_id>/", staff.print_invitation, name="print_desk_invitation"),
    path("desks/<int:desk_id>/revoke/", staff.revoke_desk, name="revoke_desk"),
]

urlpatterns = [
    path("me/library/", player.my_library, name="my_library"),
    path("desk/", desk.desk_home, name="desk"),
    # Printed QR codes hold this address: it must never change.
    path("m/<slug:code>/", desk.mission_code, name="mission_code"),
    path("desk/library/", details.desk_library, name="desk_library"),
    path("desk/guide/", details.desk_guide, name="desk_guide"),
    path("libraries/", staff.library_list, name="libraries"),
    path("libraries/<int:library_id>/", include(library_patterns)),
]
