"""Drops the single box of notes, once the circle has taken over what it held."""

from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("people", "0008_parts_of_a_meeting"), ("circle", "0002_take_over_notes")]

    operations = [migrations.DeleteModel("Notes")]
