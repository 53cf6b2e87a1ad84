from campaigns.notices.models import Browser, Mailbox
from tests.labirynt.people import EVERYONE, HOSTS, PLAYERS

PAGES = {"my_notices": PLAYERS, "host_notices": HOSTS, "stop_notices": EVERYONE}
NOT_TYPED = {
    "notices.Browser": "endpoint public_key auth_secret told_dates",
    "notices.Mailbox": "told_dates",
}
SPECIAL = {"stop_notices": {"token": "mailbox_token"}}


def furnish(world):
    device = world.enrolments[0].player.devices.create()
    Browser.objects.create(device=device, endpoint=f"https://push.invalid/{device.nonce}")
    return {"mailbox_token": Mailbox.objects.get_or_create(host=world.host)[0].token}
