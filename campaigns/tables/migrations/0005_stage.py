"""Adds the host's bookmarks, the wall's sound and motion, and a seat's request for quiet."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0004_seat_portrait"),
    ]

    operations = [
        migrations.AddField(
            model_name="seat",
            name="wants_quiet",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="bookmarks",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="table",
            name="motion",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="sound",
            field=models.BooleanField(default=False),
        ),
    ]
