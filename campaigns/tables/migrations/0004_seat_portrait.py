"""Gives every mage a face. A player has the same one at all the tables of a group."""

from collections import defaultdict
from typing import Any

from django.db import migrations, models

PORTRAITS = (2, 15, 10, 14, 3, 9, 11, 7, 1, 6, 4, 13, 5, 16, 8, 12)


def give_faces(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("tables", "Seat").objects.using(schema_editor.connection.alias)
    in_group: dict[int, dict[int, int]] = defaultdict(dict)
    at_table: dict[int, list[int]] = defaultdict(list)
    players = seats.exclude(enrolment=None).order_by("-table_id", "number")
    for seat in [*players.select_related("table"), *seats.filter(enrolment=None)]:
        faces, taken = in_group[seat.table.group_id], at_table[seat.table_id]
        portrait = PORTRAITS[len(faces) % len(PORTRAITS)]
        if seat.enrolment_id:
            portrait = faces.setdefault(seat.enrolment_id, portrait)
        if portrait in taken:
            portrait = next((each for each in PORTRAITS if each not in taken), portrait)
        taken.append(portrait)
        seats.filter(pk=seat.pk).update(portrait=portrait)


class Migration(migrations.Migration):
    dependencies = [("tables", "0003_forget_page_language")]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="portrait",
            field=models.PositiveSmallIntegerField(default=2),
        ),
        migrations.RunPython(give_faces, migrations.RunPython.noop),
    ]
