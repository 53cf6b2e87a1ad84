import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("people", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Step",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("setup", "Setup"),
                            ("command", "Command"),
                            ("undo", "Undo"),
                            ("redo", "Redo"),
                        ],
                        max_length=8,
                    ),
                ),
                ("undone", models.BooleanField(default=False)),
                ("role", models.CharField(max_length=8)),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("turn", models.PositiveSmallIntegerField()),
                ("key", models.CharField(blank=True, max_length=64)),
                ("command", models.JSONField(null=True)),
                ("events", models.JSONField(default=list)),
                ("state", models.BinaryField(null=True)),
                ("schema_version", models.PositiveSmallIntegerField()),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "parent",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="children",
                        to="tables.step",
                    ),
                ),
                (
                    "staff",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="StepNote",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("text", models.CharField(max_length=200)),
                (
                    "step",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="note",
                        to="tables.step",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Table",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("game", models.CharField(max_length=20)),
                ("practice", models.BooleanField(default=False)),
                ("revision", models.PositiveIntegerField(default=0)),
                ("paused", models.BooleanField(default=False)),
                ("set_aside", models.BooleanField(default=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "current",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tables.step",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="tables",
                        to="people.group",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="step",
            name="table",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="steps", to="tables.table"
            ),
        ),
        migrations.CreateModel(
            name="Seat",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("in_game", models.BooleanField(default=True)),
                ("is_bot", models.BooleanField(default=False)),
                ("mage_name", models.CharField(blank=True, max_length=20)),
                (
                    "mark",
                    models.CharField(
                        choices=[
                            ("star", "Star"),
                            ("moon", "Moon"),
                            ("triangle", "Triangle"),
                            ("diamond", "Diamond"),
                            ("square", "Square"),
                            ("ring", "Circle"),
                            ("bolt", "Lightning"),
                            ("leaf", "Leaf"),
                            ("heart", "Heart"),
                            ("crown", "Crown"),
                            ("plus", "Plus"),
                            ("tower", "Tower"),
                        ],
                        max_length=10,
                    ),
                ),
                ("colour", models.PositiveSmallIntegerField()),
                (
                    "enrolment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="seats",
                        to="people.enrolment",
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="seats",
                        to="tables.table",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
            },
        ),
        migrations.CreateModel(
            name="Screen",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("nonce", models.UUIDField(default=uuid.uuid4, editable=False)),
                (
                    "kind",
                    models.CharField(
                        choices=[("wall", "Wall screen"), ("tablet", "Table mode")], max_length=8
                    ),
                ),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="screens",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Connection",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("channel", models.CharField(blank=True, max_length=200)),
                ("surface", models.CharField(max_length=10)),
                ("seat", models.PositiveSmallIntegerField(null=True)),
                ("language", models.CharField(max_length=2)),
                ("seen_at", models.DateTimeField()),
                (
                    "table",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="connections",
                        to="tables.table",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="step",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="step_once"),
        ),
        migrations.AddConstraint(
            model_name="step",
            constraint=models.UniqueConstraint(
                condition=models.Q(("key", ""), _negated=True),
                fields=("table", "key"),
                name="key_once",
            ),
        ),
        migrations.AddConstraint(
            model_name="seat",
            constraint=models.UniqueConstraint(fields=("table", "number"), name="seat_once"),
        ),
        migrations.AddConstraint(
            model_name="screen",
            constraint=models.UniqueConstraint(fields=("table", "kind"), name="screen_once"),
        ),
        migrations.AddIndex(
            model_name="step",
            index=models.Index(fields=["table", "turn", "number"], name="steps_of_turn"),
        ),
        migrations.AddIndex(
            model_name="step",
            index=models.Index(
                condition=models.Q(("kind", "command"), ("undone", False)),
                fields=["table", "turn", "number"],
                name="standing_steps_of_turn",
            ),
        ),
    ]
