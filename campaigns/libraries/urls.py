"""The addresses of the desk, and of the pages about libraries."""

from django.urls import path

from campaigns.libraries.views import (
    contact,
    desk,
    desk_card,
    details,
    player,
    staff,
    step_photos,
    visit,
)

urlpatterns = [
    path("me/missions/<int:assignment_id>/card/", desk_card.desk_card, name="my_desk_card"),
    path("me/missions/<int:assignment_id>/steps/", visit.steps, name="my_steps"),
    path("me/answers/", visit.answer_board, name="my_answer_board"),
    path("me/library/", player.my_library, name="my_library"),
    path("account/contact/", contact.own_contact, name="own_contact"),
    path("desk/", desk.desk_home, name="desk"),
    # Printed QR codes hold this address: it must never change.
    path("m/<slug:code>/", desk.mission_code, name="mission_code"),
    path("desk/library/", details.desk_library, name="desk_library"),
    path("desk/guide/", details.desk_guide, name="desk_guide"),
    path("libraries/<int:library_id>/photos/<slug:place>/", details.photo, name="library_photo"),
    path("libraries/", staff.library_list, name="libraries"),
    path("libraries/<int:library_id>/", staff.library, name="library"),
    path("libraries/<int:library_id>/pictures/", step_photos.picture_list, name="step_photos"),
    path(
        "libraries/<int:library_id>/pictures/<slug:picture>/",
        step_photos.edit_photo,
        name="step_photo",
    ),
    path("libraries/<int:library_id>/guide/", staff.print_guide, name="print_desk_guide"),
    path("libraries/<int:library_id>/invitations/", staff.invite_desk, name="invite_desk"),
    path(
        "libraries/<int:library_id>/invitations/<int:invitation_id>/",
        staff.print_invitation,
        name="print_desk_invitation",
    ),
    path(
        "libraries/<int:library_id>/desks/<int:desk_id>/revoke/",
        staff.revoke_desk,
        name="revoke_desk",
    ),
]
