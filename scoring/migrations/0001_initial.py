import uuid

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scoring.keys


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="Creation",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "client",
                    models.CharField(db_index=True, help_text="A keyed hash of the address.", max_length=40),
                ),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Series",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("revision", models.PositiveBigIntegerField(default=1)),
                ("changed_at", models.DateTimeField(default=django.utils.timezone.now)),
            ],
        ),
        migrations.CreateModel(
            name="Sheet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uid", models.UUIDField(default=uuid.uuid4)),
                ("scoring_key", models.CharField(default=scoring.keys.new_key, max_length=22, unique=True)),
                ("viewing_key", models.CharField(default=scoring.keys.new_key, max_length=22, unique=True)),
                ("table", models.CharField(default="2", max_length=8)),
                (
                    "players",
                    models.JSONField(help_text="Names in seat order; an unnamed player is an empty string."),
                ),
                ("target", models.PositiveSmallIntegerField(default=11)),
                ("first_dealer", models.PositiveSmallIntegerField(default=1, help_text="A seat.")),
                (
                    "house_rules",
                    models.CharField(default="plain", help_text="For the hands to come.", max_length=100),
                ),
                (
                    "called_winner",
                    models.PositiveSmallIntegerField(help_text="The side named by an early end.", null=True),
                ),
                (
                    "series",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sheets",
                        to="scoring.series",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Receipt",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("request_id", models.CharField(help_text="Its SHA-256.", max_length=64)),
                ("entry_digest", models.CharField(max_length=64)),
                ("serial", models.PositiveIntegerField()),
                (
                    "version",
                    models.PositiveIntegerField(
                        help_text="The version that it wrote, if it wrote one.", null=True
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="receipts",
                        to="scoring.sheet",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("sheet", "request_id"), name="one_receipt_a_request")
                ],
            },
        ),
        migrations.CreateModel(
            name="Hand",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "serial",
                    models.PositiveIntegerField(
                        help_text="Permanent id and order. Its number is only its position."
                    ),
                ),
                ("version", models.PositiveIntegerField(default=1)),
                ("entry", models.TextField()),
                (
                    "earlier",
                    models.TextField(
                        default="[]", help_text="The entries that corrections replaced, oldest first."
                    ),
                ),
                ("house_rules", models.CharField(max_length=100)),
                ("removed", models.BooleanField(default=False)),
                (
                    "sheet",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="hands",
                        to="scoring.sheet",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("sheet", "serial"), name="one_hand_a_serial")
                ],
            },
        ),
        migrations.CreateModel(
            name="Tap",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uid", models.CharField(max_length=32)),
                ("serial", models.PositiveIntegerField(help_text="Of the hand that it belongs to.")),
                ("side", models.PositiveSmallIntegerField(help_text="0 if it was closed before it arrived.")),
                (
                    "state",
                    models.CharField(
                        choices=[
                            ("open", "counts in the hand being played"),
                            ("counted", "is in its saved hand"),
                            ("doubted", "is in its saved hand, and may be its twin over again"),
                            ("late", "came after its hand was saved"),
                            ("late-minus", "was taken back after its hand was saved"),
                            ("closed", "was taken back or dismissed"),
                        ],
                        max_length=10,
                    ),
                ),
                ("device", models.CharField(blank=True, max_length=32)),
                ("made_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "twin",
                    models.CharField(
                        blank=True, help_text="A tap that may be this same scopa.", max_length=32
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="taps",
                        to="scoring.sheet",
                    ),
                ),
            ],
            options={
                "constraints": [models.UniqueConstraint(fields=("sheet", "uid"), name="one_tap_an_id")],
            },
        ),
    ]
