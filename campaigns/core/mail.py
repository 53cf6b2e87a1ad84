"""Sends one plain-text message. The site's e-mail backend raises the errors defined here."""

import logging
from collections.abc import Callable, Iterable
from email.utils import make_msgid, parseaddr

from django.conf import settings
from django.core.mail import EmailMessage

from campaigns.core.hooks import saved_mail_senders, unsent_address_checks

logger = logging.getLogger(__name__)


class NotSentError(Exception):
    """The message certainly did not leave, so trying again cannot send it twice."""


class ServerDownError(NotSentError):
    """No other message would leave now either."""


class RejectedError(NotSentError):
    """The server refused it for good, so a try is useless until someone mends the cause."""


def can_send() -> bool:
    """Whether e-mail is set up. Ask each time: an admin can change it while Labirynt runs."""
    return bool(settings.CAN_SEND_MAIL or _saved_sender())


def _saved_sender() -> str:
    return next((find() for find in saved_mail_senders), "")


def is_unsent(address: str) -> bool:
    """Whether the mail server did not take the last message for this address."""
    return any(check(address) for check in unsent_address_checks)


def send(to: str, subject: str, text: str, *, stop_link: str = "") -> bool:
    """Returns True if the server took the message, and False if it may have.

    In either case, never send it again. Raises NotSentError if it surely did not leave. A POST to
    `stop_link` must stop such messages.
    """
    message = compose(_saved_sender() or settings.DEFAULT_FROM_EMAIL, to, subject, text)
    if stop_link:
        message.extra_headers["List-Unsubscribe"] = f"<{stop_link}>"
        message.extra_headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    return bool(message.send())


def compose(sender: str, to: str, subject: str, text: str) -> EmailMessage:
    domain = parseaddr(sender)[1].rpartition("@")[2]
    headers = {"Message-ID": make_msgid(domain=domain), "Auto-Submitted": "auto-generated"}
    return EmailMessage(_as_text(subject), text, sender, [to], headers=headers)


def _as_text(header: str) -> str:
    """One line, with nothing that a mail program would decode as an encoded word."""
    return " ".join(header.split()).replace("=?", "= ?")


def run_sending_jobs(jobs: Iterable[Callable[[], None]]) -> None:
    """Runs each job, whatever became of the one before, until the mail server is found down."""
    for job in jobs:
        try:
            job()
        except ServerDownError:
            return
        except NotSentError:
            continue
        except Exception:
            logger.exception("A message could not be prepared. The others are still sent.")
