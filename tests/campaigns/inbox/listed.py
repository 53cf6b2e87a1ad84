from django.core.files.base import ContentFile

from campaigns.inbox.actions.sending import tell_hosts
from campaigns.inbox.models import Message, ReadingTime
from campaigns.uploads.actions import store
from tests.api import callers
from tests.labirynt.people import ADMIN, ADMINS, HOST, HOSTS, PLAYER, PLAYERS, routes

PAGES = {
    **routes("my_messages my_stuck my_absence my_message_voice", PLAYER),
    "my_new_messages": PLAYERS,
    **routes("player_messages group_messages message_voice", HOST | ADMIN),
    **routes("put_need_back restore_mission", HOST),
    "waiting_ids": HOSTS,
    "helplines": ADMINS,
}
_THREAD = "players/{enrolment_id}/messages/"
ENDPOINTS = {
    ("GET", "attention/"): (callers.HOSTS, {200}, None),
    ("POST", "attention/{need_id}/deal/"): (HOST, {204}, None),
    ("GET", _THREAD): (HOST | ADMIN, {200}, None),
    ("POST", _THREAD): (HOST, {201}, {"text": "Hello", "phrase": "thanks"}),
    ("POST", "groups/{group_id}/announcements/"): (HOST, {204}, {"text": "Bring a pen"}),
    ("GET", "me/messages/"): (callers.PLAYERS, {200}, None),
    ("POST", "me/messages/"): (callers.PLAYERS, {201}, {"text": "Hello", "phrase": "loud"}),
    ("PUT", "me/absence/"): (callers.PLAYERS, {204, 409}, {"absent": True}),
}
TYPED = {"inbox.Message": "text", "inbox.ReadingTime": "line"}
NOT_TYPED = {"inbox.Message": "submission", "inbox.Helplines": "emergency young adults"}
NEEDS_NO_CLASS = {"inbox.Helplines": "public telephone numbers"}
UNAUDITED = {"helplines": "holds no personal data", "waiting_ids": "names nobody"}


def furnish(world):
    ReadingTime.objects.get_or_create(group=world.group, defaults={"line": "On Mondays."})
    message = tell_hosts(world.enrolments[0], "What do I do?")
    voice = store(world.organisation, ContentFile(b"sound"), "voice")
    Message.objects.filter(pk=message.pk).update(voice=voice)
    return {"message_id": message.pk, "need_id": message.need.pk}
