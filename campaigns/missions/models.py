"""Missions, sets of them, what suits a player, and the missions that players are given."""

from typing import Any, ClassVar, Self

from django.db import models
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaigns.core.alphabet import Named, NamedManager
from campaigns.core.rows import Row
from campaigns.missions.cards import Card
from campaigns.people.models import Enrolment, Group, Organisation, Player, Staff
from campaigns.tables.models import Table

CODE_LENGTH = 6
SET_NAME_LENGTH = 80
MOST_IN_A_SET = 200
MOST_CHOSEN_SKILLS = 2
CARD_COLUMNS = tuple(name for name in Card.__struct_fields__ if name != "easier")
"""The columns of a mission that make up its card."""


class Mission(Row):
    class Strand(models.TextChoices):
        WAYFINDING = "wayfinding", _("Finding your way")
        USING = "using", _("Using the library")
        TALKING = "talking", _("Talking to staff")
        COMPANY = "company", _("Being among people")

    class Level(models.IntegerChoices):
        BEING_THERE = 1, _("Being there")
        ASKING = 2, _("Asking and using")
        UNPLANNED = 3, _("Handling the unplanned")

    class Tag(models.TextChoices):
        SPEECH = "speech", _("Needs speech")
        READING = "reading", _("Needs reading")
        CARD = "card", _("Needs a library card")
        COMPUTER = "computer", _("Needs a computer")

    class Origin(models.TextChoices):
        BUILT_IN = "built_in"
        WRITTEN = "written"
        IMPORTED = "imported"

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="missions")
    key = models.SlugField(max_length=64)
    """The opaque id by which a game's state knows the mission."""
    special = models.BooleanField(default=False)
    strand = models.CharField(max_length=12, choices=Strand)
    icon = models.CharField(max_length=40)
    minutes = models.PositiveSmallIntegerField()
    tags = models.JSONField(default=list, blank=True)
    level = models.PositiveSmallIntegerField(choices=Level, default=Level.BEING_THERE)
    together = models.BooleanField(default=False)
    skills = models.JSONField(default=list, blank=True)
    pictures = models.JSONField(default=list, blank=True)
    wording = models.JSONField()
    """For each language code, the fields of `cards.Wording`."""
    origin = models.CharField(max_length=8, choices=Origin, default=Origin.BUILT_IN)
    author = models.ForeignKey(Staff, models.SET_NULL, null=True, blank=True, related_name="+")
    """Who wrote or imported it."""
    imported_as = models.CharField(max_length=64, blank=True)
    """Its fingerprint when it was imported, so that importing it again finds it even if edited."""
    edition = models.CharField(max_length=16, blank=True)
    """Of a built-in mission: which version of the catalogue wrote it."""
    retired = models.BooleanField(default=False)

    class Meta:
        ordering = ["special", "pk"]
        constraints = [models.UniqueConstraint(fields=["organisation", "key"], name="mission_once")]

    def __str__(self) -> str:
        return self.key

    def frozen(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in CARD_COLUMNS}

    @cached_property
    def card(self) -> Card:
        return Card.thaw(self.frozen())

    @property
    def is_built_in(self) -> bool:
        return self.origin == self.Origin.BUILT_IN


class MissionSet(Named):
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="mission_sets")
    name = models.CharField(max_length=SET_NAME_LENGTH)
    author = models.ForeignKey(Staff, models.SET_NULL, null=True, blank=True, related_name="+")
    shared = models.BooleanField(default=False)
    missions = models.ManyToManyField(Mission, related_name="sets")
    imported_as = models.CharField(max_length=64, blank=True)
    """The fingerprint of the file that it came from."""

    objects: ClassVar[NamedManager[Self]] = NamedManager()

    class Meta:
        ordering = ["sort_key", "pk"]

    def __str__(self) -> str:
        return self.name


class SetChoice(Row):
    """The set that a group draws from. A group without one draws from the standard missions."""

    group = models.OneToOneField(Group, models.CASCADE, related_name="set_choice")
    mission_set = models.ForeignKey(MissionSet, models.RESTRICT, related_name="choices")

    def __str__(self) -> str:
        return f"set of group {self.group_id}"


class Suiting(Row):
    """A player's ladder: which missions suit them. It follows them to the next group too."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="suiting")
    level = models.PositiveSmallIntegerField(
        choices=Mission.Level, default=Mission.Level.BEING_THERE
    )
    skills = models.JSONField(default=list, blank=True)
    """The keys of the one or two skills that they have chosen to practise."""
    goal = models.PositiveBigIntegerField(null=True, blank=True)
    """The goal that the skills serve, as `hooks.goal_titles` numbers it."""
    settled_at = models.DateTimeField(null=True, blank=True)
    """When a host last moved the level or answered an offer. Only later verdicts make another."""
    left_out_tags = models.JSONField(default=list, blank=True)
    easier = models.BooleanField(default=False)

    def __str__(self) -> str:
        return f"suiting of player {self.player_id}"


class Assignment(Row):
    """One mission given to one player. It follows the game's state, and undo only voids it."""

    class Status(models.TextChoices):
        HELD = "held"
        CLOSED = "closed"
        """Done, swapped or taken back. Its verdicts say which."""
        NOT_DUE = "not_due"
        """The campaign ended first."""
        VOID = "void"
        """The step that gave it was undone."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="assignments")
    enrolment = models.ForeignKey(Enrolment, models.CASCADE, related_name="assignments")
    mission = models.ForeignKey(Mission, models.RESTRICT, related_name="assignments")
    serial = models.PositiveSmallIntegerField()
    turn = models.PositiveSmallIntegerField()
    """The turn in which it was given."""
    status = models.CharField(max_length=8, choices=Status, default=Status.HELD)
    code = models.CharField(max_length=12, unique=True)
    """Only an identifier: it is useless without an enrolled desk."""
    frozen = models.JSONField()
    """The mission as it was when given, so that no edit changes what someone was asked."""
    given_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["table", "enrolment", "serial", "mission"], name="assignment_once"
            ),
            models.UniqueConstraint(
                fields=["table", "enrolment"],
                condition=models.Q(status="held"),
                name="one_mission_held",
            ),
        ]
        indexes = [
            # The evaluation counts from this alone, and so never reads the frozen cards.
            models.Index(
                fields=["enrolment", "status", "table", "mission"], name="assignment_counted"
            )
        ]

    def __str__(self) -> str:
        return f"assignment {self.pk}"

    @cached_property
    def card(self) -> Card:
        return Card.thaw(self.frozen)
