"""Slows the guessing of passwords.

Tries are counted for each network address, never for an account alone: otherwise a stranger could
lock a host out of her own meeting.
"""

from datetime import timedelta
from ipaddress import IPv6Address, ip_network

from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns import tokens
from campaigns.errors import RefusedError
from campaigns.people.models import PasswordTry

WINDOW = timedelta(minutes=10)
TRIES_AT_AN_ACCOUNT = 8
TRIES_AT_ALL_ACCOUNTS = 40


def note_try(address: str, email: str) -> None:
    """Call before checking a password, so that guesses sent all at once count too."""
    PasswordTry.objects.filter(made_at__lt=timezone.now() - WINDOW).delete()
    this_try = PasswordTry.objects.create(source=_source(address), account=_account(email))
    tries = PasswordTry.objects.filter(source=this_try.source)
    if (
        tries.count() > TRIES_AT_ALL_ACCOUNTS
        or tries.filter(account=this_try.account).count() > TRIES_AT_AN_ACCOUNT
    ):
        # A refused try does not count, so that the wait always ends.
        this_try.delete()
        message = _("Too many wrong passwords. Wait ten minutes, then try again.")
        raise RefusedError("too_many_tries", message, status=429)


def forget_tries(address: str, email: str) -> None:
    PasswordTry.objects.filter(source=_source(address), account=_account(email)).delete()


def _source(address: str) -> str:
    try:
        # One subscriber holds a whole IPv6 /64.
        source = str(IPv6Address(address).ipv4_mapped or ip_network((address, 64), strict=False))
    except ValueError:
        source = address
    return tokens.signature("try-source", source).hex()


def _account(email: str) -> str:
    return tokens.signature("try-account", email.strip().lower()).hex()
