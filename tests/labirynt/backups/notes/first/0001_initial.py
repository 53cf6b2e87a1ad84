from django.db import migrations, models


class Migration(migrations.Migration):
    operations = [
        migrations.CreateModel(
            "Note",
            [
                ("id", models.BigAutoField(primary_key=True)),
                ("title", models.TextField()),
                ("at", models.DateTimeField(null=True)),
                ("day", models.DateField(null=True)),
                ("hour", models.TimeField(null=True)),
                ("length", models.DurationField(null=True)),
                ("price", models.DecimalField(max_digits=6, decimal_places=2, null=True)),
                ("share", models.FloatField(null=True)),
                ("done", models.BooleanField(null=True)),
                ("code", models.UUIDField(null=True)),
                ("data", models.JSONField(null=True)),
                ("state", models.BinaryField(null=True)),
                ("twin", models.ForeignKey("notes.Note", models.SET_NULL, null=True)),
                ("links", models.ManyToManyField("notes.Note", related_name="+")),
            ],
        ),
    ]
