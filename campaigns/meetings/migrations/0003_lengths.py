from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("meetings", "0002_rename_tables"),
    ]

    operations = [
        migrations.AddField(
            model_name="attendance",
            name="partial_minutes",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="meeting",
            name="corrected_minutes",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.AddField(
            model_name="meeting",
            name="timed_minutes",
            field=models.PositiveSmallIntegerField(null=True),
        ),
    ]
