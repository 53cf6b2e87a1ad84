from datetime import timedelta
from typing import Any

from django.db import migrations


def time_past_meetings(apps: Any, _editor: Any) -> None:
    meetings = apps.get_model("meetings", "Meeting").objects
    closed = meetings.exclude(closed_at=None).values_list("pk", "began_at", "closed_at")
    for pk, began_at, closed_at in list(closed):
        minutes = 5 * round((closed_at - began_at) / timedelta(minutes=5))
        if 20 <= minutes <= 240:
            meetings.filter(pk=pk).update(timed_minutes=minutes)


class Migration(migrations.Migration):
    dependencies = [("meetings", "0003_lengths")]

    operations = [migrations.RunPython(time_past_meetings, migrations.RunPython.noop)]
