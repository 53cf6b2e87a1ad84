"""Sends the notices that are due, once each, however many schedulers run."""

import logging
from collections.abc import Callable
from functools import partial
from urllib.parse import urlsplit

from django.conf import settings
from django.db.models import QuerySet
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from campaigns.accounts.access import admitted_devices
from campaigns.core import mail
from campaigns.notices import due, services
from campaigns.notices.models import Browser, Listener, Mailbox
from campaigns.notices.outcomes import Outcome
from campaigns.reminders.actions.sending import send_unless_rejected
from campaigns.reminders.letters import Letter, full_link, words_with_link

logger = logging.getLogger(__name__)


def send_due() -> None:
    """Sends each listener at most one notice. One that fails stays due for the next round."""
    Browser.objects.filter(host=None).exclude(device__in=admitted_devices()).delete()
    silent: set[str] = set()
    jobs: list[Callable[[], None]] = []
    if services.can_push():
        jobs += [partial(_push, pk, silent) for pk in Browser.objects.values_list("pk", flat=True)]
    if mail.can_send():
        jobs += [partial(_mail, pk) for pk in Mailbox.objects.values_list("pk", flat=True)]
    mail.run_sending_jobs(jobs)


def _row_at(listener: Listener, version: int) -> QuerySet[Listener]:
    return type(listener)._default_manager.filter(pk=listener.pk, version=version)


def _claim(listener: Listener, notice: due.Notice) -> bool:
    """Marks the notice as told, unless another process has, or the listener is gone."""
    unchanged = _row_at(listener, listener.version)
    return bool(unchanged.update(version=listener.version + 1, **notice.marks))


def _release(listener: Listener, notice: due.Notice) -> None:
    before = {name: getattr(listener, name) for name in notice.marks}
    _row_at(listener, listener.version + 1).update(**before)


def _push(browser_id: int, silent: set[str]) -> None:
    """`silent` gathers the services that did not answer, so that a round waits once for each."""
    from campaigns.notices.pushing import push

    # Read afresh: a round can be long, and someone may have signed out since it began.
    browsers = Browser.objects.select_related("host", "device__player__organisation")
    browser = browsers.filter(pk=browser_id).first()
    if browser is None or (service := urlsplit(browser.endpoint).netloc) in silent:
        return
    if browser.device:
        player = browser.device.player
        language, organisations = player.usual_language, [player.organisation]
        find_notice = partial(due.for_player, browser, player)
    else:
        assert browser.host
        language, organisations = browser.host.usual_language, browser.host.organisations
        find_notice = partial(due.for_host, browser, browser.host)
    daytime = due.daytime_left(organisations)
    if not daytime:
        return
    zone = organisations[0].time_zone
    with translation.override(language or settings.LANGUAGE_CODE), timezone.override(zone):
        notice = find_notice()
    if notice is None or not _claim(browser, notice):
        return
    outcome = push(browser, notice.text, reverse(notice.page), keep_for=daytime)
    if outcome is Outcome.GONE:
        browser.delete()
    elif outcome is Outcome.REFUSED:
        logger.warning("The push service %s refused a notice.", service)
    elif outcome is not Outcome.TAKEN:
        _release(browser, notice)
    if outcome is Outcome.SERVICE_DOWN:
        logger.warning("The push service %s did not answer.", service)
        silent.add(service)


def _mail(mailbox_id: int) -> None:
    mailbox = Mailbox.objects.select_related("host").filter(pk=mailbox_id).first()
    if mailbox is None or not due.daytime_left(mailbox.host.organisations):
        return
    with translation.override(mailbox.host.usual_language or settings.LANGUAGE_CODE):
        notice = due.for_host(mailbox, mailbox.host)
        if notice is None or not _claim(mailbox, notice):
            return
        letter = _letter(mailbox, notice)
    try:
        send_unless_rejected(letter)
    except mail.NotSentError:
        _release(mailbox, notice)
        raise


def _letter(mailbox: Mailbox, notice: due.Notice) -> Letter:
    stop = full_link("stop_notices", mailbox.token)
    paragraphs = [
        notice.text,
        full_link(notice.page),
        words_with_link(_("To stop these e-mails, open this link:"), stop)
        or _("You can turn these e-mails off on your Account page."),
    ]
    return Letter(mailbox.host.email, _("something needs you"), paragraphs, stop)
