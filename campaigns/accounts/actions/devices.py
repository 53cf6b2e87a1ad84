"""Signing players' devices in and out, replacing cards, and ending staff sessions."""

from datetime import timedelta

from django.db import transaction
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from campaigns.accounts import access, hooks
from campaigns.accounts.actions.revoking import revoke_links_and_tokens
from campaigns.accounts.models import PlayerCode, PrintedCards, StaffSession
from campaigns.core import clock
from campaigns.core.errors import RefusedError
from campaigns.people import locks
from campaigns.people.models import Device, Group, Organisation, Player, Staff
from campaigns.people.revocation import recheck_sockets

MOST_DEVICES = 10

PLAYER_CODE_LIFE = timedelta(minutes=10)


def end_session(staff: Staff, key: str) -> None:
    staff.sessions.filter(pk=key).delete()
    _shut_out(staff)


def end_sessions(staff: Staff, *, keeping: str = "") -> None:
    staff.sessions.exclude(pk=keeping).delete()
    _shut_out(staff)


def _shut_out(staff: Staff) -> None:
    recheck_sockets(staff)
    for tell in hooks.sessions_ended:
        tell(staff)


@transaction.atomic
def sign_out_everywhere(staff: Staff, organisation: Organisation) -> None:
    """Ends every session, and revokes the tokens and links that a thief could have kept."""
    revoke_links_and_tokens(staff, organisation)
    end_sessions(staff)


@transaction.atomic
def make_player_code(player: Player) -> PlayerCode:
    """Makes a code for the player to type. An earlier one stops working."""
    locks.lock_organisation(player.organisation_id)
    PlayerCode.objects.filter(player=player).delete()
    return PlayerCode.objects.create(player=player, expires_at=timezone.now() + PLAYER_CODE_LIFE)


def note_address_on_cards(group: Group, address: str) -> None:
    PrintedCards.objects.update_or_create(group=group, defaults={"address": address})


def use_player_code(typed: str) -> Player:
    code = access.player_code_by(typed)
    if code is None or not PlayerCode.objects.filter(pk=code.pk).delete()[0]:
        message = _("This code does not work. Check it, or ask the host for a new code.")
        raise RefusedError("unknown_code", message, 404)
    return code.player


def forget_expired() -> None:
    StaffSession.objects.filter(expire_date__lte=timezone.now()).delete()
    latest = timezone.now() + PLAYER_CODE_LIFE + clock.CLOCK_SKEW
    PlayerCode.objects.exclude(expires_at__range=(timezone.now(), latest)).delete()


def sign_in_player(player: Player) -> Device:
    """Adds a device. Past `MOST_DEVICES`, those unused for longest are signed out."""
    device = player.devices.create()
    last_use = Coalesce("use__last_used_at", "signed_in_at")
    others = player.devices.exclude(pk=device.pk).order_by(last_use.desc(), "-pk")
    for idle in others[MOST_DEVICES - 1 :]:
        sign_out_device(idle)
    return device


@transaction.atomic
def sign_out_device(device: Device) -> None:
    locks.lock_organisation(device.player.organisation_id)
    device.delete()
    recheck_sockets(device.player)


@transaction.atomic
def replace_card(player: Player) -> None:
    """Gives the player a new card. The old one stops working, and their phones are signed out."""
    locks.lock_organisation(player.organisation_id)
    player.replace_token()
    player.devices.all().delete()
    recheck_sockets(player)
