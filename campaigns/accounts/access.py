"""Finds whom a link, a token or a typed code belongs to, and what an account's sign-in requires."""

from collections.abc import Callable
from datetime import timedelta
from typing import TypeVar

from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

from campaigns.accounts.models import PasswordReset, PlayerCode, SecondFactor, SignInPolicy
from campaigns.core import clock, codes, mail, tokens
from campaigns.core.plain_sql import select_rows
from campaigns.people import consent
from campaigns.people.access import is_shared
from campaigns.people.models import (
    ApiToken,
    Desk,
    DeskInvitation,
    Device,
    Keyed,
    Organisation,
    Player,
    RoleOffer,
    Staff,
)

KeyedT = TypeVar("KeyedT", bound=Keyed)

RESET_LIFE = timedelta(minutes=30)
_ADMITTED_DEVICE = """
    FROM people_device
    JOIN people_player ON people_player.id = people_device.player_id
    JOIN people_organisation ON people_organisation.id = people_player.organisation_id
    WHERE people_device.id = %s AND (
        -- The player has no consent to playing on record, or one that is not withdrawn.
        SELECT COUNT(*) = 0 OR COUNT(*) > COUNT(withdrawn_at) FROM people_consent
        WHERE player_id = people_player.id AND purpose = 'playing'
    )
"""


def can_mail_links() -> bool:
    return bool(settings.PUBLIC_URL and mail.can_send())


def page_context(request: HttpRequest) -> dict[str, Callable[[], bool]]:
    return {"can_mail_links": can_mail_links}


def working_staff() -> QuerySet[Staff]:
    """Staff who still have a role in some organisation."""
    return Staff.objects.exclude(roles=None)


def open_resets() -> QuerySet[PasswordReset]:
    resets = PasswordReset.objects.filter(asked_at__range=clock.span_of_last(RESET_LIFE))
    return resets.filter(staff__in=working_staff()).select_related("staff")


def staff_by_reset_token(token: str) -> Staff | None:
    reset = by_token(open_resets(), token)
    return reset.staff if reset else None


def factor_of(staff: Staff) -> SecondFactor | None:
    return SecondFactor.objects.filter(staff=staff).first()


def _strict_policies() -> QuerySet[SignInPolicy]:
    return SignInPolicy.objects.filter(requires_second_factor=True)


def requires_second_factor(organisation: Organisation) -> bool:
    return _strict_policies().filter(organisation=organisation).exists()


def must_have_second_factor(staff: Staff) -> bool:
    return _strict_policies().filter(organisation__roles__staff=staff).exists()


def owing_second_factor() -> QuerySet[Staff]:
    """Staff who have no second factor, though an organisation of theirs requires one."""
    return Staff.objects.filter(
        second_factor=None, roles__organisation__sign_in_policy__requires_second_factor=True
    )


def owes_second_factor(staff: Staff) -> bool:
    return owing_second_factor().filter(pk=staff.pk).exists()


def held_at_set_up(request: HttpRequest) -> Staff | None:
    """Returns who is signed in here but must first set up a required second factor."""
    if SESSION_KEY not in request.session:
        return None
    staff = owing_second_factor().filter(pk=request.session[SESSION_KEY]).first()
    proof = request.session.get(HASH_SESSION_KEY, "")
    return staff if staff and tokens.same_secret(staff.get_session_auth_hash(), proof) else None


def open_player_codes() -> QuerySet[PlayerCode]:
    live = PlayerCode.objects.filter(expires_at__gt=timezone.now())
    return live.exclude(consent.barred_filter("player")).select_related("player")


def player_code_by(typed: str) -> PlayerCode | None:
    code = codes.tidy(typed)
    return next((row for row in open_player_codes() if tokens.same_secret(row.code, code)), None)


def open_offers() -> QuerySet[RoleOffer]:
    offers = RoleOffer.objects.filter(expires_at__gt=timezone.now())
    return offers.select_related("staff", "organisation").order_by("pk")


def by_token(rows: QuerySet[KeyedT], token: str) -> KeyedT | None:
    """Returns the row that a token points to, if it is among `rows` and the secret is right."""
    row_id = tokens.row_id_in(token)
    if row_id is None:
        return None
    row = next(iter(rows.filter(pk=row_id)), None)
    return row if row and tokens.same_secret(row.token, token) else None


def first_account_token() -> str | None:
    """The secret of the link that makes the first account, for as long as there is none."""
    return None if Staff.objects.exists() else tokens.make_token("first-account", 0, "")


def invited_staff(token: str) -> Staff | None:
    staff = by_token(Staff.objects.filter(invited_until__gt=timezone.now()), token)
    return staff if staff and has_open_invitation(staff) else None


def has_open_invitation(staff: Staff) -> bool:
    until = staff.invited_until
    return until is not None and until > timezone.now() and not is_shared(staff)


def staff_by_api_token(token: str) -> Staff | None:
    row = by_token(ApiToken.objects.select_related("staff"), token)
    if row is None or row.organisation_id not in [each.pk for each in row.staff.organisations]:
        return None
    row.staff.working_in = row.organisation_id
    return row.staff


def player_by_card(token: str) -> Player | None:
    return by_token(
        Player.objects.exclude(consent.barred_filter()).select_related("organisation"), token
    )


def admitted_devices() -> QuerySet[Device]:
    """Players' devices, except those of players who withdrew their consent to playing."""
    return Device.objects.exclude(consent.barred_filter("player")).select_related(
        "player__organisation"
    )


def device_by_token(token: str) -> Device | None:
    """Returns what `by_token` would find among `admitted_devices`. Every move asks this."""
    row_id = tokens.row_id_in(token)
    rows = row_id and select_rows((Device, Player, Organisation), _ADMITTED_DEVICE, row_id)
    if not rows:
        return None
    device: Device
    device, player, organisation = rows
    player.organisation = organisation
    device.player = player
    return device if tokens.same_secret(device.token, token) else None


def desk_by_token(token: str) -> Desk | None:
    desks = Desk.objects.filter(revoked_at=None).select_related("library__organisation")
    return by_token(desks, token)


def open_invitations() -> QuerySet[DeskInvitation]:
    """Desk invitations that are unused and have not expired."""
    invitations = DeskInvitation.objects.filter(used_at=None, expires_at__gt=timezone.now())
    return invitations.select_related("library")


def invitation_by_code(typed: str) -> DeskInvitation | None:
    code = codes.tidy(typed)
    return next((each for each in open_invitations() if tokens.same_secret(each.code, code)), None)
