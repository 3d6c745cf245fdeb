"""A contest gains its own format's options and a season. A match gains its own target, and several games."""

import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0011_one_name_is_one_person"),
    ]

    operations = [
        migrations.AddField(
            model_name="contest",
            name="pool_size",
            field=models.PositiveSmallIntegerField(default=0, help_text="Likewise."),
        ),
        migrations.AddField(
            model_name="contest",
            name="qualify",
            field=models.PositiveSmallIntegerField(default=0, help_text="Likewise."),
        ),
        migrations.AddField(
            model_name="contest",
            name="season",
            field=models.BigIntegerField(db_index=True, help_text="The id of its first contest.", null=True),
        ),
        migrations.AddField(
            model_name="contest",
            name="seeded",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="contest",
            name="share_third",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="best_of",
            field=models.PositiveSmallIntegerField(default=1),
        ),
        migrations.AddField(
            model_name="match",
            name="target",
            field=models.PositiveSmallIntegerField(default=11),
        ),
        migrations.AlterField(
            model_name="contest",
            name="format",
            field=models.CharField(
                blank=True, help_text="Blank for the usual one, until round 1.", max_length=8
            ),
        ),
        migrations.AlterField(
            model_name="entrant",
            name="lot",
            field=models.PositiveSmallIntegerField(
                default=0, help_text="Its place on the list, then in the draw."
            ),
        ),
        migrations.AlterField(
            model_name="entrant",
            name="name",
            field=models.CharField(max_length=80),
        ),
        migrations.AlterField(
            model_name="sheet",
            name="match",
            field=models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="sheets",
                to="scoring.match",
            ),
        ),
        migrations.CreateModel(
            name="UndoneSheet",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("uid", models.UUIDField()),
                ("scoring_key", models.CharField(max_length=22, unique=True)),
                ("viewing_key", models.CharField(max_length=22, unique=True)),
                ("round", models.PositiveSmallIntegerField()),
                ("table", models.PositiveSmallIntegerField()),
                (
                    "contest",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="undone",
                        to="scoring.contest",
                    ),
                ),
                (
                    "first",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="scoring.entrant",
                    ),
                ),
                (
                    "second",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to="scoring.entrant",
                    ),
                ),
            ],
        ),
    ]
