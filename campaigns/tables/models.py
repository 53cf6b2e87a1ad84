"""A stored game. The state is the stored truth: a later rule fix never rewrites a campaign."""

from django.db import models
from django.utils.translation import gettext_lazy as _

from campaigns.core.rows import Row
from campaigns.people.models import Enrolment, Group, Keyed, Staff

MAGE_NAME_LENGTH = 20
NOTE_LENGTH = 200
PORTRAITS = (2, 15, 10, 14, 3, 9, 11, 7, 1, 6, 4, 13, 5, 16, 8, 12)
"""The mages' faces, in the order in which they are given out. The first suit anybody best."""


class Table(Row):
    """One game of one group. Its present state is stored with its `current` step."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="tables")
    game = models.CharField(max_length=20)
    practice = models.BooleanField(default=False)
    """One player's own game. A bot is its host, and it counts for nothing."""
    current = models.ForeignKey("Step", models.SET_NULL, null=True, related_name="+")
    revision = models.PositiveIntegerField(default=0)
    """Rises with every change that any screen could show."""
    paused = models.BooleanField(default=False)
    set_aside = models.BooleanField(default=False)
    """The room has turned to another of the group's tables, until the host's next step here."""
    bookmarks = models.JSONField(default=dict)
    """How far the host has turned what the room is shown. It is no step, so undo passes it by."""
    sound = models.BooleanField(default=False)
    motion = models.BooleanField(default=False)
    """Like `sound`, it is for the wall, and gives way to a seat that asks for quiet."""
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"{self.game} {self.pk}"


class Seat(Row):
    """A numbered place at a table, for a player or a bot."""

    class Mark(models.TextChoices):
        STAR = "star", _("Star")
        MOON = "moon", _("Moon")
        TRIANGLE = "triangle", _("Triangle")
        DIAMOND = "diamond", _("Diamond")
        SQUARE = "square", _("Square")
        RING = "ring", _("Circle")
        BOLT = "bolt", _("Lightning")
        LEAF = "leaf", _("Leaf")
        HEART = "heart", _("Heart")
        CROWN = "crown", _("Crown")
        PLUS = "plus", _("Plus")
        TOWER = "tower", _("Tower")

    table = models.ForeignKey(Table, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    enrolment = models.ForeignKey(Enrolment, models.SET_NULL, null=True, related_name="seats")
    in_game = models.BooleanField(default=True)
    """False while short games are turned off, and for a newcomer whom version 0.1.0 undid."""
    is_bot = models.BooleanField(default=False)
    wants_quiet = models.BooleanField(default=False)
    mage_name = models.CharField(max_length=MAGE_NAME_LENGTH, blank=True)
    mark = models.CharField(max_length=10, choices=Mark)
    colour = models.PositiveSmallIntegerField()
    portrait = models.PositiveSmallIntegerField(default=PORTRAITS[0])

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["table", "number"], name="seat_once")]

    def __str__(self) -> str:
        return f"seat {self.number}"


class Step(Row):
    """One entry of a table's log, which only grows. It holds no name and no free text."""

    class Kind(models.TextChoices):
        SETUP = "setup"
        COMMAND = "command"
        UNDO = "undo"
        REDO = "redo"

    table = models.ForeignKey(Table, models.CASCADE, related_name="steps")
    number = models.PositiveIntegerField()
    kind = models.CharField(max_length=8, choices=Kind)
    parent = models.ForeignKey("self", models.CASCADE, null=True, related_name="children")
    """For a command, the step whose state it changed. For an undo or a redo, its subject."""
    undone = models.BooleanField(default=False)
    role = models.CharField(max_length=8)
    staff = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    seat = models.PositiveSmallIntegerField(null=True)
    """The seat that the step was made by, for or about."""
    turn = models.PositiveSmallIntegerField()
    """An arrangement moves back a turn when the beginning of its own is undone."""
    key = models.CharField(max_length=64, blank=True)
    """The sender's idempotency key."""
    command = models.JSONField(null=True)
    events = models.JSONField(default=list)
    state = models.BinaryField(null=True)
    """zlib-compressed JSON. The undos and redos of version 0.1.0 have none."""
    schema_version = models.PositiveSmallIntegerField()
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["table", "number"], name="step_once"),
            models.UniqueConstraint(
                fields=["table", "key"], condition=~models.Q(key=""), name="key_once"
            ),
        ]
        indexes = [
            models.Index(fields=["table", "turn", "number"], name="steps_of_turn"),
            models.Index(
                fields=["table", "turn", "number"],
                condition=models.Q(kind="command", undone=False),
                name="standing_steps_of_turn",
            ),
        ]

    def __str__(self) -> str:
        return f"step {self.number}"


class StepNote(Row):
    """The host's reason for a correction. It is free text, so it lives where erasure can reach."""

    step = models.OneToOneField(Step, models.CASCADE, related_name="note")
    text = models.CharField(max_length=NOTE_LENGTH)

    def __str__(self) -> str:
        return f"note on step {self.step_id}"


class Screen(Keyed):
    """A revocable link that shows a table to the whole room."""

    token_purpose = "screen"

    class Kind(models.TextChoices):
        WALL = "wall", _("Wall screen")
        TABLET = "tablet", _("Table mode")

    table = models.ForeignKey(Table, models.CASCADE, related_name="screens")
    kind = models.CharField(max_length=8, choices=Kind)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["table", "kind"], name="screen_once")]

    def __str__(self) -> str:
        return f"{self.kind} {self.pk}"


class Connection(Row):
    """An open page, so that the host can see whose phone is connected."""

    table = models.ForeignKey(Table, models.CASCADE, related_name="connections")
    channel = models.CharField(max_length=200, blank=True)
    """Names the page's socket. Empty for a page that polls."""
    surface = models.CharField(max_length=10)
    seat = models.PositiveSmallIntegerField(null=True)
    seen_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"{self.surface} at table {self.table_id}"


class Signal(Row):
    """A player's request for a break or for help. It lasts until it is lowered."""

    class Kind(models.TextChoices):
        BREAK = "break"
        HELP = "help"

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="signals")
    kind = models.CharField(max_length=5, choices=Kind)

    class Meta:
        # Its name since 0.1.0, under which backups hold its rows.
        db_table = "play_signal"
        ordering = ["pk"]
        constraints = [models.UniqueConstraint(fields=["seat", "kind"], name="signal_once")]

    def __str__(self) -> str:
        return self.kind
