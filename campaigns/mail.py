"""Sends one plain-text message."""

import logging
import smtplib
from contextlib import suppress
from email.utils import make_msgid, parseaddr

from django.conf import settings
from django.core.mail import EmailMessage, get_connection

logger = logging.getLogger(__name__)


class NotSentError(Exception):
    """The message certainly did not leave, and a later try may work."""


class ServerDownError(NotSentError):
    """No other message would leave now either."""


def send(to: str, subject: str, text: str, *, stop_link: str = "") -> bool:
    """Whether the server took it. After False, trying again is useless or could send it twice.

    A POST to `stop_link` must stop such messages. The log never gets an address.
    """
    domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    headers = {"Message-ID": make_msgid(domain=domain), "Auto-Submitted": "auto-generated"}
    if stop_link:
        headers["List-Unsubscribe"] = f"<{stop_link}>"
        headers["List-Unsubscribe-Post"] = "List-Unsubscribe=One-Click"
    connection = get_connection()
    message = EmailMessage(_as_text(subject), text, to=[to], headers=headers, connection=connection)
    try:
        try:
            connection.open()
        except OSError as error:
            logger.warning("Cannot use the mail server: %r", error)
            raise ServerDownError from error
        return _hand_over(message)
    finally:
        with suppress(OSError):
            connection.close()


def _as_text(header: str) -> str:
    """One line, with nothing that a mail program would decode as an encoded word."""
    return " ".join(header.split()).replace("=?", "= ?")


def _hand_over(message: EmailMessage) -> bool:
    try:
        return bool(message.send())
    except smtplib.SMTPSenderRefused as error:
        logger.warning("The mail server refused EMAIL_FROM with code %s.", error.smtp_code)
        raise ServerDownError from error
    except smtplib.SMTPRecipientsRefused as error:
        code = next(iter(error.recipients.values()))[0]
    except smtplib.SMTPResponseException as error:
        code = error.smtp_code
    except (OSError, ValueError) as error:
        logger.warning("A message may not have been sent: %s.", type(error).__name__)
        return False
    logger.warning("The mail server refused a message with code %s.", code)
    if 400 <= code < 500:
        raise NotSentError
    return False
