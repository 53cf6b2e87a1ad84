"""The addresses of messages."""

from django.urls import path

from campaigns.inbox.views import player, staff

urlpatterns = [
    path("me/messages/<int:enrolment_id>/", player.thread, name="my_messages"),
    path("me/messages/<int:enrolment_id>/stuck/", player.stuck, name="my_stuck"),
    path("me/messages/<int:enrolment_id>/absence/", player.absence, name="my_absence"),
    path("me/messages/new/", player.news, name="my_new_messages"),
    path("me/messages/voice/<int:message_id>/", player.voice, name="my_message_voice"),
    path("players/<int:enrolment_id>/messages/", staff.thread, name="player_messages"),
    path("players/<int:enrolment_id>/messages/put-back/", staff.put_back, name="put_need_back"),
    path(
        "players/<int:enrolment_id>/messages/restore/<int:assignment_id>/",
        staff.restore_mission,
        name="restore_mission",
    ),
    path("messages/waiting/", staff.waiting_ids, name="waiting_ids"),
    path("messages/<int:message_id>/voice/", staff.voice, name="message_voice"),
    path("groups/<int:group_id>/messages/", staff.group_messages, name="group_messages"),
    path("organisation/helplines/", staff.helplines, name="helplines"),
]
