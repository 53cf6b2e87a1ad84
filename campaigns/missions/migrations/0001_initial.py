import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("people", "0001_initial"),
        ("tables", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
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
                    "origin",
                    models.CharField(
                        choices=[
                            ("built_in", "Built In"),
                            ("written", "Written"),
                            ("imported", "Imported"),
                        ],
                        default="built_in",
                        max_length=8,
                    ),
                ),
                ("imported_as", models.CharField(blank=True, max_length=64)),
                ("retired", models.BooleanField(default=False)),
                (
                    "author",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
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
        migrations.CreateModel(
            name="MissionSet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=80)),
                ("shared", models.BooleanField(default=False)),
                ("imported_as", models.CharField(blank=True, max_length=64)),
                (
                    "author",
                    models.ForeignKey(
                        blank=True,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("missions", models.ManyToManyField(related_name="sets", to="missions.mission")),
                (
                    "organisation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="mission_sets",
                        to="people.organisation",
                    ),
                ),
            ],
            options={
                "ordering": ["name", "pk"],
            },
        ),
        migrations.CreateModel(
            name="SetChoice",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "group",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="set_choice",
                        to="people.group",
                    ),
                ),
                (
                    "mission_set",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="choices",
                        to="missions.missionset",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Suiting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("left_out_tags", models.JSONField(blank=True, default=list)),
                ("easier", models.BooleanField(default=False)),
                (
                    "player",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="suiting",
                        to="people.player",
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
        migrations.AddIndex(
            model_name="assignment",
            index=models.Index(
                fields=["enrolment", "status", "table", "mission"], name="assignment_counted"
            ),
        ),
    ]
