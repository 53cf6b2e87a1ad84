"""Copies into threads the players' reports that can still change, so that their words stay."""

from datetime import timedelta
from typing import Any

from django.db import migrations
from django.db.models import Count, F, Q
from django.utils import timezone

STILL_NEWS = timedelta(days=14)


def keep_open_reports(apps: Any, schema_editor: Any) -> None:
    """Only a recent one waits for a host. Judged reports stay where they are, in the journal."""
    database = schema_editor.connection.alias
    messages = apps.get_model("inbox", "Message").objects.using(database)
    needs = apps.get_model("inbox", "Need").objects.using(database)
    reports = apps.get_model("reports", "Report").objects.using(database)
    say_something = ~Q(note="") | Q(voice__isnull=False) | Q(feeling="hard")
    own = reports.filter(say_something, entered_by=None, assignment__status="held")
    unjudged = own.alias(judged=Count("assignment__verdicts")).filter(attempt__gt=F("judged"))
    for report in unjudged.order_by("updated_at"):
        enrolment_id = report.assignment.enrolment_id
        message = messages.create(
            enrolment_id=enrolment_id,
            author="player",
            kind="report",
            text=report.note,
            was_hard=report.feeling == "hard",
            voice_id=report.voice_id,
            report_id=report.pk,
            assignment_id=report.assignment_id,
        )
        messages.filter(pk=message.pk).update(created_at=report.updated_at)
        if timezone.now() - report.updated_at < STILL_NEWS:
            kind = "words" if report.note or report.voice_id else "hard"
            need = needs.create(enrolment_id=enrolment_id, kind=kind, message_id=message.pk)
            needs.filter(pk=need.pk).update(since=report.updated_at)


class Migration(migrations.Migration):
    dependencies = [("inbox", "0001_initial")]
    operations = [migrations.RunPython(keep_open_reports, migrations.RunPython.noop)]
