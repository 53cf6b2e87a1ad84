import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("people", "0001_initial"),
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Mission",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.SlugField(max_length=64)),
                ("special", models.BooleanField(default=False)),
                (
                    "strand",
                    models.CharField(
                        choices=[
                            ("wayfinding", "Finding your way"),
                            ("using", "Using the library"),
                            ("talking", "Talking to staff"),
                            ("company", "Being among people"),
                        ],
                        max_length=12,
                    ),
                ),
                ("icon", models.CharField(max_length=40)),
                ("minutes", models.PositiveSmallIntegerField()),
                ("tags", models.JSONField(blank=True, default=list)),
                ("wording", models.JSONField()),
                (
                    "organisation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="missions",
                        to="people.organisation",
                    ),
                ),
            ],
            options={
                "ordering": ["special", "pk"],
            },
        ),
        migrations.CreateModel(
            name="Assignment",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("serial", models.PositiveSmallIntegerField()),
                ("turn", models.PositiveSmallIntegerField()),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("held", "Held"),
                            ("closed", "Closed"),
                            ("not_due", "Not Due"),
                            ("void", "Void"),
                        ],
                        default="held",
                        max_length=8,
                    ),
                ),
                ("code", models.CharField(max_length=12, unique=True)),
                ("frozen", models.JSONField()),
                ("given_at", models.DateTimeField(auto_now_add=True)),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignments",
                        to="people.enrolment",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="assignments",
                        to="tables.table",
                    ),
                ),
                (
                    "mission",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="assignments",
                        to="missions.mission",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="mission",
            constraint=models.UniqueConstraint(fields=("organisation", "key"), name="mission_once"),
        ),
        migrations.AddConstraint(
            model_name="assignment",
            constraint=models.UniqueConstraint(
                fields=("table", "enrolment", "serial", "mission"), name="assignment_once"
            ),
        ),
        migrations.AddConstraint(
            model_name="assignment",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status", "held")),
                fields=("table", "enrolment"),
                name="one_mission_held",
            ),
        ),
    ]
