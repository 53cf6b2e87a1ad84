from typing import Any
from zoneinfo import ZoneInfo

from django.db import migrations


def record_reported_periods(apps: Any, _editor: Any) -> None:
    """Notes what each report covered, so that no cohort counts the same rows again."""
    groups = apps.get_model("people", "Group").objects
    periods = apps.get_model("evaluation", "ReportedPeriod").objects
    for report in apps.get_model("evaluation", "FunderReport").objects.all():
        covered = groups.filter(organisation=report.organisation_id)
        if report.group_ids is not None:
            covered = covered.filter(pk__in=report.group_ids)
        submitted_on = report.submitted_at.astimezone(
            ZoneInfo(report.organisation.time_zone)
        ).date()
        until = min(report.until, submitted_on)
        for group in covered:
            periods.get_or_create(group=group, since=report.since, until=until)


class Migration(migrations.Migration):
    dependencies = [("evaluation", "0002_grants")]

    operations = [migrations.RunPython(record_reported_periods, migrations.RunPython.noop)]
