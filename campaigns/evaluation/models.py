"""Exports, grants, their frozen reports, and the outcomes that have been published."""

from datetime import timedelta

import msgspec
from django.db import models
from django.utils.functional import cached_property
from django.utils.translation import gettext_lazy as _

from campaigns.core import clock
from campaigns.core.rows import Row
from campaigns.evaluation.funder.content import Content
from campaigns.evaluation.funder.pooling import Pooled
from campaigns.people.models import Group, Organisation, Staff
from campaigns.tables.models import Table
from campaigns.uploads.models import Upload

BUILD_LIMIT = timedelta(minutes=15)
"""A file that has made no progress for so long was lost, as when a laptop is closed."""


class Dialect(models.TextChoices):
    EXCEL_PL = "excel-pl", _("Polish Excel")
    STANDARD = "standard", _("Standard CSV, for R and pandas")


class Export(Row):
    """One download of data, and so also the record of who took what."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        READY = "ready"
        FAILED = "failed"

    class Packing(models.TextChoices):
        CSV = "csv"
        """Handed over at once, and not kept."""
        ZIP = "zip"
        XLSX = "xlsx"

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="exports")
    requested_by = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    dataset = models.CharField(max_length=20, blank=True)
    """The one table that it holds, or empty for them all."""
    packing = models.CharField(max_length=4, choices=Packing, default=Packing.ZIP)
    dialect = models.CharField(max_length=10, choices=Dialect)
    identified = models.BooleanField(default=False)
    """Whether it holds names and free text."""
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    percent = models.PositiveSmallIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    progressed_at = models.DateTimeField(auto_now=True)

    def __str__(self) -> str:
        return f"export {self.pk}"

    @property
    def current_status(self) -> str:
        is_overdue = not clock.is_within_last(BUILD_LIMIT, self.progressed_at)
        is_lost = self.status == self.Status.WAITING and is_overdue
        return self.Status.FAILED.value if is_lost else self.status


class Grant(Row):
    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="grants")
    name = models.CharField(_("name of the project"), max_length=200)
    funder = models.CharField(_("funder"), max_length=200)
    number = models.CharField(_("agreement number"), max_length=80, blank=True)
    since = models.DateField()
    until = models.DateField()
    groups = models.ManyToManyField(Group, related_name="grants")

    class Meta:
        ordering = ["-until", "-pk"]

    def __str__(self) -> str:
        return self.name


class Logo(Row):
    grant = models.ForeignKey(Grant, models.CASCADE, related_name="logos")
    upload = models.OneToOneField(Upload, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"logo {self.pk}"


class Result(Row):
    """What a grant promised: one of our figures, or a number that the admin types."""

    class Figure(models.TextChoices):
        PEOPLE = "people", _("People who took part")
        MEETINGS = "meetings", _("Meetings held")
        MEETING_HOURS = "meeting_hours", _("Hours of meetings")
        HOURS = "hours", _("Hours of support")
        ATTENDANCE = "attendance", _("Attendance (%)")
        VISITS = "visits", _("Library visits")
        DONE = "done", _("Missions done")
        GOALS = "goals", _("People who reached a personal goal")
        UNAIDED = "unaided", _("Missions done without help (%)")
        STAYED = "stayed", _("People who did not drop out (%)")
        SURVEY = "survey", _("Mean change in players' survey answers")

    grant = models.ForeignKey(Grant, models.CASCADE, related_name="results")
    figure = models.CharField(_("what is counted"), max_length=20, choices=Figure, blank=True)
    name = models.CharField(_("name of the result"), max_length=200, blank=True)
    target = models.DecimalField(_("planned"), max_digits=9, decimal_places=2)
    achieved = models.DecimalField(
        _("achieved"), max_digits=9, decimal_places=2, null=True, blank=True
    )
    """Only for a typed number."""
    source = models.CharField(_("how it was measured"), max_length=300, blank=True)

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return self.name or self.get_figure_display()


class FunderReport(Row):
    """A frozen report. Only erasure changes it, by blanking a name."""

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="funder_reports")
    grant = models.ForeignKey(Grant, models.RESTRICT, null=True, related_name="reports")
    """None for a report from before version 0.3.0, which brought grants."""
    title = models.CharField(_("title"), max_length=120, blank=True)
    """Only a report without a grant has one of its own."""
    words = models.TextField(_("your own words"), max_length=4000, blank=True)
    frozen = models.JSONField()
    """The fields of `Content`, and `revocable_cohorts`."""
    since = models.DateField(null=True)
    until = models.DateField()
    submitted_by = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    submitted_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ["-pk"]

    def __str__(self) -> str:
        return self.title or self.content.default_title

    @cached_property
    def content(self) -> Content:
        return msgspec.convert(self.frozen, Content)

    @property
    def revocable_cohorts(self) -> set[int]:
        """The cohorts that it gives, but for any that a sent and deleted report gave too."""
        return set(self.frozen.get("revocable_cohorts", ()))


class Cohort(Row):
    """The outcomes of some campaigns, as first published. Once sent, it outlives every report."""

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="cohorts")
    frozen = models.JSONField()
    """A list of `Pooled`."""

    def __str__(self) -> str:
        return f"cohort {self.pk}"

    @property
    def figures(self) -> list[Pooled]:
        return msgspec.convert(self.frozen, list[Pooled])


class CohortCampaign(Row):
    """Puts a campaign in a cohort. The database lets it be in one only."""

    cohort = models.ForeignKey(Cohort, models.CASCADE, related_name="campaigns")
    table = models.OneToOneField(Table, models.CASCADE, related_name="in_cohort")
    last_day = models.DateField()
    """Its last meeting when the cohort was frozen."""

    def __str__(self) -> str:
        return f"campaign {self.table_id}"


class ReportedPeriod(Row):
    """Days of a group whose outcomes a report from before version 0.3.0 may have given."""

    group = models.ForeignKey(Group, models.CASCADE, related_name="+")
    since = models.DateField(null=True)
    until = models.DateField()

    def __str__(self) -> str:
        return f"reported until {self.until}"
