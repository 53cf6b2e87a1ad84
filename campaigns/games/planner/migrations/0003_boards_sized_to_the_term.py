"""Drops the stored forecasts, and what a term had chosen for a campaign that had yet to start."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("planner", "0002_choices_become_a_note")]

    operations = [
        migrations.RemoveField(
            model_name="term",
            name="basic",
        ),
        migrations.RemoveField(
            model_name="term",
            name="book_price",
        ),
        migrations.RemoveField(
            model_name="term",
            name="short",
        ),
        migrations.RemoveField(
            model_name="term",
            name="special",
        ),
        migrations.AddField(
            model_name="term",
            name="finale_day",
            field=models.DateField(null=True),
        ),
        migrations.AddField(
            model_name="term",
            name="finale_meeting",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="term",
            name="has_warning",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="term",
            name="known_pace",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="term",
            name="last_meeting",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.DeleteModel(
            name="StoredForecast",
        ),
    ]
