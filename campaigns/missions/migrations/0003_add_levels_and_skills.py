from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("missions", "0002_sort_sets_by_alphabet"),
    ]

    operations = [
        migrations.AddField(
            model_name="mission",
            name="edition",
            field=models.CharField(blank=True, max_length=16),
        ),
        migrations.AddField(
            model_name="mission",
            name="level",
            field=models.PositiveSmallIntegerField(
                choices=[
                    (1, "Being there"),
                    (2, "Asking and using"),
                    (3, "Handling the unplanned"),
                ],
                default=1,
            ),
        ),
        migrations.AddField(
            model_name="mission",
            name="pictures",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="mission",
            name="skills",
            field=models.JSONField(blank=True, default=list),
        ),
        migrations.AddField(
            model_name="mission",
            name="together",
            field=models.BooleanField(default=False),
        ),
    ]
