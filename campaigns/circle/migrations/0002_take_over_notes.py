"""Turns each group's single box of notes into one note, whose date and author are unknown."""

from typing import Any

from django.db import migrations


def take_over_notes(apps: Any, schema_editor: Any) -> None:
    database = schema_editor.connection.alias
    boxes = apps.get_model("people", "Notes").objects.using(database).order_by("pk")
    notes = apps.get_model("circle", "Note").objects.using(database)
    for group_id, text in boxes.values_list("group_id", "text"):
        if text.strip():
            notes.create(group_id=group_id, text=text)


class Migration(migrations.Migration):
    dependencies = [("circle", "0001_initial"), ("people", "0008_parts_of_a_meeting")]

    operations = [migrations.RunPython(take_over_notes, migrations.RunPython.noop)]
