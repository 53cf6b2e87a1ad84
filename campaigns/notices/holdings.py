"""What is held on a person here: where they asked for notices. An endpoint is a secret."""

from urllib.parse import urlsplit

from django.utils.translation import gettext_lazy as _

from campaigns.notices.models import Browser, Mailbox
from campaigns.people.models import Player, Staff
from campaigns.people.personal_data import WHEN, Column, Holding, Kept

_SERVICE = Column("service", _("Push service"), lambda browser: urlsplit(browser.endpoint).netloc)


class PlayersBrowsers(Holding):
    about, position = Player, 215
    key, title = "notifications", _("Notifications")
    model, link = Browser, "device__player"
    columns = (WHEN, _SERVICE)


class HostsBrowsers(Kept):
    """They belong to her account, and go with it."""

    about, position = Staff, 66
    key, title = "notifications", _("Notifications")
    model, link = Browser, "host"
    columns = (WHEN, _SERVICE)


class Mailboxes(Kept):
    about, position = Staff, 67
    key, title = "notices_by_mail", _("Notifications by e-mail")
    model, link = Mailbox, "host"
    columns = (WHEN,)


HOLDINGS = (PlayersBrowsers(), HostsBrowsers(), Mailboxes())
