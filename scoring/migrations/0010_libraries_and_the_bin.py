"""Libraries and the bin. The links that exist already keep their reach over their whole series."""

import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scoring.keys


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0009_taps_have_no_state"),
    ]

    operations = [
        migrations.CreateModel(
            name="Library",
            fields=[
                (
                    "device",
                    models.CharField(
                        help_text="The SHA-256 of its cookie.",
                        max_length=64,
                        primary_key=True,
                        serialize=False,
                    ),
                ),
                (
                    "key",
                    models.CharField(
                        default=scoring.keys.new_key,
                        help_text="It copies the library.",
                        max_length=22,
                        unique=True,
                    ),
                ),
                (
                    "offer",
                    models.BooleanField(default=True, help_text="Whether that link is still to be offered."),
                ),
            ],
        ),
        migrations.AddField(
            model_name="contest",
            name="deleted_at",
            field=models.DateTimeField(help_text="When it went into the bin.", null=True),
        ),
        migrations.AddField(
            model_name="series",
            name="deleted_at",
            field=models.DateTimeField(db_index=True, help_text="When it went into the bin.", null=True),
        ),
        migrations.AddField(
            model_name="series",
            name="restores_to",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="binned",
                to="scoring.series",
            ),
        ),
        migrations.AddField(
            model_name="sheet",
            name="wide_scoring",
            field=models.BooleanField(default=True),
        ),
        migrations.AlterField(
            model_name="sheet", name="wide_scoring", field=models.BooleanField(default=False)
        ),
        migrations.AddField(
            model_name="sheet",
            name="wide_viewing",
            field=models.BooleanField(default=True),
        ),
        migrations.AlterField(
            model_name="sheet", name="wide_viewing", field=models.BooleanField(default=False)
        ),
        migrations.CreateModel(
            name="Opened",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=22)),
                ("can_score", models.BooleanField(help_text="False for a viewing link.")),
                (
                    "last_key",
                    models.CharField(blank=True, help_text="Of the series' game last opened.", max_length=22),
                ),
                ("opened_at", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "contest",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scoring.contest",
                    ),
                ),
                (
                    "library",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="opened",
                        to="scoring.library",
                    ),
                ),
                (
                    "series",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scoring.series",
                    ),
                ),
                (
                    "sheet",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scoring.sheet",
                    ),
                ),
            ],
            options={
                "indexes": [models.Index(fields=["library", "opened_at"], name="links_of_a_library")],
                "constraints": [models.UniqueConstraint(fields=("key", "library"), name="one_row_a_link")],
            },
        ),
    ]
