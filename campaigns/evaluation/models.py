from datetime import timedelta

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from campaigns.people.models import Organisation, Staff

BUILD_LIMIT = timedelta(minutes=15)
"""A zip that is not ready by then was lost, as when a laptop is closed."""


class Dialect(models.TextChoices):
    EXCEL_PL = "excel-pl", _("Polish Excel")
    STANDARD = "standard", _("Standard CSV, for R and pandas")


class Export(models.Model):
    """One download of data, and so also the record of who took what."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        READY = "ready"
        FAILED = "failed"

    organisation = models.ForeignKey(Organisation, models.CASCADE, related_name="exports")
    requested_by = models.ForeignKey(Staff, models.SET_NULL, null=True, related_name="+")
    dataset = models.CharField(max_length=20, blank=True)
    """The one table that was downloaded, or empty for the zip of them all."""
    dialect = models.CharField(max_length=10, choices=Dialect)
    identified = models.BooleanField(default=False)
    """Whether it holds names and free text."""
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return f"export {self.pk}"

    @property
    def current_status(self) -> str:
        is_overdue = self.created_at < timezone.now() - BUILD_LIMIT
        is_lost = self.status == self.Status.WAITING and is_overdue
        return self.Status.FAILED.value if is_lost else self.status
