"""Organisations and their people. A display name is all that is known of a player."""

import uuid
from typing import Any, ClassVar, Self

from django.conf import settings
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaigns.core import codes, tokens
from campaigns.core.alphabet import Named, NamedManager
from campaigns.core.rows import Row

NAME_LENGTH = 40
INVITATION_CODE_LENGTH = 12


class Keyed(Row):
    """A row that a secret token points to."""

    token_purpose: ClassVar[str]
    nonce = models.UUIDField(default=uuid.uuid4, editable=False)

    class Meta:
        abstract = True

    @property
    def token(self) -> str:
        return tokens.make_token(self.token_purpose, self.pk, self.nonce.hex)

    def replace_token(self) -> None:
        self.nonce = uuid.uuid4()
        self.save(update_fields=["nonce"])


class Preferences(Row):
    class Theme(models.TextChoices):
        LIGHT = "light", _("Light")
        DARK = "dark", _("Dark")
        SOFT = "soft", _("Soft")

    class TextSize(models.TextChoices):
        SMALL = "small", _("Smaller")
        NORMAL = "normal", _("Normal")
        LARGE = "large", _("Larger")
        HUGE = "huge", _("Largest")

    language = models.CharField(_("language"), max_length=2, choices=settings.LANGUAGES, blank=True)
    browser_language = models.CharField(max_length=2, choices=settings.LANGUAGES, blank=True)
    """The language that their browser asked for at their last visit."""
    theme = models.CharField(_("colours"), max_length=8, choices=Theme, default=Theme.LIGHT)
    text_size = models.CharField(
        _("text size"), max_length=8, choices=TextSize, default=TextSize.NORMAL
    )

    class Meta:
        abstract = True

    @property
    def usual_language(self) -> str:
        """The language for what is written outside their own request. Empty if it is not known."""
        return self.language or self.browser_language


class Organisation(Row):
    name = models.CharField(_("name"), max_length=120)
    time_zone = models.CharField(_("time zone"), max_length=64, default=settings.TIME_ZONE)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name


class StaffManager(NamedManager["Staff"], BaseUserManager["Staff"]):
    def get_by_natural_key(self, username: str | None) -> "Staff":
        return self.get(email=(username or "").strip().lower())


class Staff(AbstractBaseUser, Preferences, Keyed, Named):
    """A host or an admin. Their token is the link with which they set a password."""

    token_purpose = "invitation"
    USERNAME_FIELD = EMAIL_FIELD = "email"

    email = models.EmailField(_("e-mail"), unique=True)
    name = models.CharField(_("Name"), max_length=80)
    invited_until = models.DateTimeField(null=True, blank=True)

    objects: ClassVar[StaffManager] = StaffManager()
    working_in: int | None = None
    """The organisation that this request's session or token names. By default, their first."""

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.email = self.email.lower()
        super().save(*args, **kwargs)

    @cached_property
    def all_roles(self) -> list["Role"]:
        return list(
            Role.objects.filter(staff=self.pk).select_related("organisation").order_by("pk")
        )

    @property
    def organisations(self) -> list[Organisation]:
        return list(dict.fromkeys(role.organisation for role in self.all_roles))

    @property
    def held_roles(self) -> list["Role"]:
        """Their roles in the organisation where they are working."""
        ids = [role.organisation_id for role in self.all_roles]
        here = self.working_in if self.working_in in ids else next(iter(ids), None)
        return [role for role in self.all_roles if role.organisation_id == here]

    @property
    def is_host(self) -> bool:
        return any(role.kind == Role.Kind.HOST for role in self.held_roles)

    @property
    def is_admin(self) -> bool:
        return any(role.kind == Role.Kind.ADMIN for role in self.held_roles)


class Role(Row):
    class Kind(models.TextChoices):
        HOST = "host", _("Host")
        ADMIN = "admin", _("Admin")

    staff = models.ForeignKey(Staff, models.CASCADE, related_name="roles")
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="roles")
    kind = models.CharField(max_length=8, choices=Kind)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["staff", "organisation", "kind"], name="role_once")
        ]

    def __str__(self) -> str:
        return f"{self.kind} {self.staff_id}"


class RoleOffer(Keyed):
    """Roles that wait for someone from another organisation to accept them."""

    token_purpose = "role-offer"

    staff = models.ForeignKey(Staff, models.CASCADE, related_name="role_offers")
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="role_offers")
    kinds = models.JSONField()
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"offer {self.pk}"


class PasswordTry(Row):
    """A recent try at a password that has not proved right. Both fields are keyed digests."""

    source = models.CharField(max_length=64, db_index=True)
    account = models.CharField(max_length=64)
    made_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"try {self.pk}"


class ApiToken(Keyed):
    token_purpose = "api"

    staff = models.ForeignKey(Staff, models.CASCADE, related_name="api_tokens")
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="api_tokens")
    name = models.CharField(_("what it is for"), max_length=80)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self.organisation_id:
            self.organisation = self.staff.held_roles[0].organisation
        super().save(*args, **kwargs)


class Library(Named):
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="libraries")
    name = models.CharField(_("name"), max_length=120)
    address = models.CharField(_("address"), max_length=200, blank=True)
    opening_hours = models.TextField(_("opening hours"), max_length=500, blank=True)
    quiet_hours = models.TextField(_("quiet hours"), max_length=500, blank=True)
    what_to_expect = models.TextField(_("what to expect"), max_length=1500, blank=True)

    objects: ClassVar[NamedManager[Self]] = NamedManager()

    class Meta:
        ordering = ["sort_key", "pk"]

    def __str__(self) -> str:
        return self.name


class DeskInvitation(Keyed):
    """A printed sheet that enrols one device."""

    token_purpose = "desk-invitation"

    library = models.ForeignKey(Library, models.CASCADE, related_name="invitations")
    made_by = models.ForeignKey(Staff, models.CASCADE, null=True, related_name="desk_invitations")
    expires_at = models.DateTimeField()
    used_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"invitation {self.pk}"

    @property
    def code(self) -> str:
        """The code to type on a desk computer that has no camera."""
        randomness = tokens.signature("desk-code", self.nonce.hex)
        return codes.code_from(randomness, INVITATION_CODE_LENGTH)


class Desk(Keyed):
    """A device that a library has enrolled. Librarians have no accounts or passwords."""

    token_purpose = "desk"

    library = models.ForeignKey(Library, models.CASCADE, related_name="desks")
    enrolled_at = models.DateTimeField(auto_now_add=True)
    revoked_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"desk {self.pk}"


class Group(Named):
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="groups")
    name = models.CharField(_("name"), max_length=80)
    library = models.ForeignKey(
        Library, models.SET_NULL, null=True, blank=True, related_name="groups"
    )
    hosts = models.ManyToManyField(Staff, related_name="hosted_groups")
    full_story = models.BooleanField(default=False)
    """The group hears the full-strength story, not the easy one."""
    check_in = models.BooleanField(default=False)
    sharing_round = models.BooleanField(default=False)
    rehearsal = models.BooleanField(default=False)
    check_out = models.BooleanField(default=False)
    """These four turn on the parts of a meeting. Kept here, they cost a move no query."""
    knows_of_parts = models.BooleanField(default=False)
    """False for a group from before the parts, until a host has been shown where they are."""
    archived_at = models.DateTimeField(null=True, blank=True)
    cards_printed_at = models.DateTimeField(null=True, blank=True)
    created_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[NamedManager[Self]] = NamedManager()

    class Meta:
        ordering = ["sort_key", "pk"]

    def __str__(self) -> str:
        return self.name


class Player(Preferences, Keyed, Named):
    """A young person who plays. Their token is the QR code on their card."""

    token_purpose = "card"

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="players")
    name = models.CharField(_("Name"), max_length=NAME_LENGTH)
    read_aloud = models.BooleanField(_("Read the text aloud"), default=False)
    simple_mode = models.BooleanField(_("Simple mode"), default=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[NamedManager[Self]] = NamedManager()

    def __str__(self) -> str:
        return self.name

    @property
    def is_in_several_groups(self) -> bool:
        return self.enrolments.filter(left_at=None).count() > 1


class Enrolment(Row):
    player = models.ForeignKey(Player, models.CASCADE, related_name="enrolments")
    group = models.ForeignKey(Group, models.CASCADE, related_name="enrolments")
    library = models.ForeignKey(Library, models.SET_NULL, null=True, blank=True, related_name="+")
    """The player's own choice. Without one, they go to the group's."""
    joined_at = models.DateTimeField(auto_now_add=True)
    left_at = models.DateTimeField(null=True, blank=True)
    """Equal to the group's `archived_at` for those whom restoring the group brings back."""
    shown_at = models.DateTimeField(null=True, blank=True)
    """When a player in several groups last turned their phone to this one."""

    class Meta:
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["player", "group"], name="enrolled_once")]

    def __str__(self) -> str:
        return f"enrolment {self.pk}"

    @property
    def chosen_library(self) -> Library | None:
        return self.library or self.group.library


class Device(Keyed):
    """A browser or program in which a player is signed in."""

    token_purpose = "device"

    player = models.ForeignKey(Player, models.CASCADE, related_name="devices")
    signed_in_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"device {self.pk}"


class Consent(Row):
    """One giving of consent for one purpose. Giving it again after a withdrawal is a new row."""

    class Purpose(models.TextChoices):
        PLAYING = "playing", _("Playing")
        EVALUATION = "evaluation", _("Evaluation")
        MEDIA = "media", _("Photos and voice")

    class Giver(models.TextChoices):
        PLAYER = "player", _("The player")
        GUARDIAN = "guardian", _("A parent or guardian")

    player = models.ForeignKey(Player, models.CASCADE, related_name="consents")
    purpose = models.CharField(max_length=10, choices=Purpose)
    given_by = models.CharField(max_length=8, choices=Giver)
    giver_name = models.CharField(max_length=80, blank=True)
    given_on = models.DateField()
    recorded_by = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    recorded_at = models.DateTimeField(auto_now_add=True)
    withdrawn_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["player", "purpose"],
                condition=models.Q(withdrawn_at=None),
                name="consent_in_force_once",
            )
        ]

    def __str__(self) -> str:
        return f"consent to {self.purpose}"


class AuditEntry(Row):
    """Who did what with personal data. It points at people and never holds a name or free text."""

    class Action(models.TextChoices):
        SAW = "saw", _("Saw")
        EXPORTED = "exported", _("Exported")
        CHANGED = "changed", _("Changed")
        ERASED = "erased", _("Erased")

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="audit_entries")
    actor = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    """None for a scheduled task or a command."""
    action = models.CharField(max_length=8, choices=Action)
    what = models.SlugField(max_length=60)
    """Which data: the value of a `Topic`."""
    group = models.ForeignKey(Group, models.SET_NULL, null=True, related_name="+")
    player = models.ForeignKey(Player, models.SET_NULL, null=True, related_name="+")
    colleague = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["organisation", "-at"])]

    def __str__(self) -> str:
        return f"{self.action} {self.what}"
