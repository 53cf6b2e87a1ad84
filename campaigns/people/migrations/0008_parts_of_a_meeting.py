from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("people", "0007_full_story"),
    ]

    operations = [
        migrations.AddField(
            model_name="group",
            name="check_in",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="group",
            name="check_out",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="group",
            name="knows_of_parts",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="group",
            name="rehearsal",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="group",
            name="sharing_round",
            field=models.BooleanField(default=False),
        ),
    ]
