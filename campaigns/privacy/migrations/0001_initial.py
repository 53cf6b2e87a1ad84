import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("people", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Periods",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("players", models.PositiveSmallIntegerField(default=24)),
                ("attachments", models.PositiveSmallIntegerField(default=12)),
                ("audit", models.PositiveSmallIntegerField(default=36)),
                (
                    "organisation",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="periods",
                        to="people.organisation",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Contact",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("address", models.CharField(max_length=160, verbose_name="postal address")),
                (
                    "reach",
                    models.CharField(
                        max_length=120, verbose_name="e-mail or phone for questions about data"
                    ),
                ),
                (
                    "officer",
                    models.CharField(
                        blank=True, max_length=160, verbose_name="data protection officer"
                    ),
                ),
                (
                    "organisation",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="contact",
                        to="people.organisation",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Expiry",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "kind",
                    models.CharField(
                        choices=[
                            ("players", "Players with no activity"),
                            ("attachments", "Photos and voice"),
                            ("audit", "Audit entries"),
                        ],
                        max_length=12,
                    ),
                ),
                ("cutoff", models.DateTimeField()),
                ("due_at", models.DateTimeField()),
                ("mailed", models.BooleanField(default=False)),
                (
                    "organisation",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="expiries",
                        to="people.organisation",
                    ),
                ),
                (
                    "player",
                    models.OneToOneField(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="expiry",
                        to="people.player",
                    ),
                ),
            ],
            options={
                "ordering": ["due_at", "pk"],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(("player", None)),
                        fields=("organisation", "kind"),
                        name="warned_once",
                    )
                ],
            },
        ),
    ]
