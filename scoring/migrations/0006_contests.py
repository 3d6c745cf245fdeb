import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models

import scoring.keys


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0005_series_links_and_evenings"),
    ]

    operations = [
        migrations.CreateModel(
            name="Contest",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("title", models.CharField(blank=True, max_length=60)),
                ("format", models.CharField(max_length=8)),
                (
                    "rounds",
                    models.PositiveSmallIntegerField(
                        default=0, help_text="As asked for; 0 for the usual number."
                    ),
                ),
                ("target", models.PositiveSmallIntegerField()),
                ("house_rules", models.CharField(max_length=100)),
                (
                    "round",
                    models.PositiveSmallIntegerField(default=0, help_text="The latest that has started."),
                ),
                ("ended", models.BooleanField(default=False, help_text="By the organiser.")),
                ("organiser_key", models.CharField(default=scoring.keys.new_key, max_length=22, unique=True)),
                ("viewing_key", models.CharField(default=scoring.keys.new_key, max_length=22, unique=True)),
                (
                    "changed_at",
                    models.DateTimeField(default=django.utils.timezone.now, help_text="By the organiser."),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("name", models.CharField(max_length=40)),
                ("lot", models.PositiveSmallIntegerField(default=0, help_text="Drawn with the first round.")),
                ("pool", models.PositiveSmallIntegerField(null=True)),
                (
                    "left",
                    models.PositiveIntegerField(
                        help_text="1 for the first to withdraw, 2 for the second…", null=True
                    ),
                ),
                (
                    "removed",
                    models.BooleanField(
                        default=False, help_text="Before the first round. Kept for a resent post."
                    ),
                ),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entrants",
                        to="scoring.contest",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Match",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("round", models.PositiveSmallIntegerField()),
                ("stage", models.CharField(max_length=8)),
                ("table", models.PositiveSmallIntegerField(null=True)),
                ("points_1", models.PositiveSmallIntegerField(null=True)),
                ("points_2", models.PositiveSmallIntegerField(null=True)),
                ("forfeit", models.PositiveSmallIntegerField(help_text="The side that gave up.", null=True)),
                (
                    "walkover",
                    models.BooleanField(
                        default=False, help_text="Whether a withdrawal is what made it give up."
                    ),
                ),
                (
                    "contest",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="matches",
                        to="scoring.contest",
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="+", to="scoring.entrant"
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="scoring.entrant",
                    ),
                ),
            ],
        ),
        migrations.AddField(
            model_name="sheet",
            name="match",
            field=models.OneToOneField(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="sheet",
                to="scoring.match",
            ),
        ),
        migrations.CreateModel(
            name="TableCard",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("number", models.PositiveSmallIntegerField()),
                ("key", models.CharField(default=scoring.keys.new_key, max_length=22, unique=True)),
                (
                    "contest",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="cards",
                        to="scoring.contest",
                    ),
                ),
            ],
        ),
        migrations.AddConstraint(
            model_name="match",
            constraint=models.UniqueConstraint(
                fields=("contest", "round", "table"), name="one_match_a_table"
            ),
        ),
        migrations.AddConstraint(
            model_name="tablecard",
            constraint=models.UniqueConstraint(fields=("contest", "number"), name="one_card_a_table"),
        ),
    ]
