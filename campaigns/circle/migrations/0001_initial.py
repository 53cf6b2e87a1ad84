import django.core.validators
import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("meetings", "0004_time_past_meetings"),
        ("missions", "0004_add_ladder"),
        ("people", "0008_parts_of_a_meeting"),
        ("tables", "0005_stage"),
        ("uploads", "0002_stored_ready"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Circle",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("passed", models.JSONField(default=list)),
                (
                    "shown_in",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("check_in", "Check-in"),
                            ("sharing_round", "Sharing round"),
                            ("rehearsal", "Rehearsal"),
                            ("check_out", "Check-out"),
                        ],
                        max_length=16,
                    ),
                ),
                ("line", models.PositiveSmallIntegerField(default=0)),
                (
                    "kindness",
                    models.CharField(
                        choices=[
                            ("thanks", "Thank you for sharing"),
                            ("interesting", "That is interesting"),
                            ("same", "I know how that is"),
                            ("wishes", "Good wishes"),
                        ],
                        default="thanks",
                        max_length=12,
                    ),
                ),
                (
                    "closing_began_at",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="tables.step",
                    ),
                ),
                (
                    "meeting",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="circle",
                        to="meetings.meeting",
                    ),
                ),
                (
                    "on_show",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="missions.assignment",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("written_at", models.DateTimeField(null=True)),
                ("text", models.TextField(max_length=10000, verbose_name="Note")),
                (
                    "author",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "enrolment",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="people.enrolment",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="people.group",
                    ),
                ),
                (
                    "meeting",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="notes",
                        to="meetings.meeting",
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Mood",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "part",
                    models.CharField(
                        choices=[
                            ("check_in", "Check-in"),
                            ("sharing_round", "Sharing round"),
                            ("rehearsal", "Rehearsal"),
                            ("check_out", "Check-out"),
                        ],
                        max_length=16,
                    ),
                ),
                (
                    "picture",
                    models.CharField(
                        choices=[
                            ("calm", "Calm"),
                            ("lively", "Full of energy"),
                            ("tired", "Tired"),
                            ("tense", "Tense"),
                            ("sad", "Sad"),
                            ("unsure", "Hard to say"),
                        ],
                        max_length=8,
                    ),
                ),
                (
                    "enrolment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="moods",
                        to="people.enrolment",
                    ),
                ),
                ("day", models.DateField()),
                ("turn", models.PositiveSmallIntegerField()),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("enrolment", "day", "turn", "part"), name="mood_once"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Outline",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("title", models.CharField(max_length=80, verbose_name="title")),
                ("aim", models.TextField(max_length=300, verbose_name="Aim")),
                ("warm_up", models.TextField(blank=True, max_length=500, verbose_name="Warm-up")),
                (
                    "activity",
                    models.TextField(blank=True, max_length=900, verbose_name="Main activity"),
                ),
                (
                    "prepare",
                    models.TextField(blank=True, max_length=500, verbose_name="What to prepare"),
                ),
                (
                    "check_in_minutes",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(180)],
                        verbose_name="Check-in",
                    ),
                ),
                (
                    "warm_up_minutes",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(180)],
                        verbose_name="Warm-up",
                    ),
                ),
                (
                    "sharing_round_minutes",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(180)],
                        verbose_name="Sharing round",
                    ),
                ),
                (
                    "board_minutes",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(180)],
                        verbose_name="Reports, tiles and moves",
                    ),
                ),
                (
                    "break_minutes",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(180)],
                        verbose_name="A break",
                    ),
                ),
                (
                    "activity_minutes",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(180)],
                        verbose_name="Main activity",
                    ),
                ),
                (
                    "missions_minutes",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(180)],
                        verbose_name="New missions",
                    ),
                ),
                (
                    "rehearsal_minutes",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(180)],
                        verbose_name="Rehearsal",
                    ),
                ),
                (
                    "check_out_minutes",
                    models.PositiveSmallIntegerField(
                        validators=[django.core.validators.MaxValueValidator(180)],
                        verbose_name="Check-out",
                    ),
                ),
                (
                    "group",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="outlines",
                        to="people.group",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("group", "number"), name="outline_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Rehearsal",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("was_shown", models.BooleanField(default=False)),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rehearsals",
                        to="missions.assignment",
                    ),
                ),
                (
                    "circle",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="rehearsals",
                        to="circle.circle",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("circle", "assignment"), name="rehearsal_once")
                ],
            },
        ),
        migrations.CreateModel(
            name="Share",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("attempt", models.PositiveSmallIntegerField()),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("mission", "My mission"),
                            ("photo", "My photo"),
                            ("sentence", "A sentence"),
                        ],
                        max_length=8,
                    ),
                ),
                ("sentence", models.CharField(blank=True, max_length=140)),
                (
                    "assignment",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="shares",
                        to="missions.assignment",
                    ),
                ),
                (
                    "photo",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="uploads.upload",
                    ),
                ),
                (
                    "shown_at",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="circle.circle",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("assignment", "attempt"), name="share_once")
                ],
            },
        ),
    ]
