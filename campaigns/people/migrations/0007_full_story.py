"""Lets a group choose the full-strength story."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("people", "0006_browser_language"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="full_story",
            field=models.BooleanField(default=False),
        ),
    ]
