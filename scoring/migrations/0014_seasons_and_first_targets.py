"""A series chooses when its seasons start, and a sheet keeps the target that it played on from."""

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0013_matches_keep_their_target"),
    ]

    operations = [
        migrations.AddField(
            model_name="series",
            name="season_month",
            field=models.PositiveSmallIntegerField(
                default=1, help_text="The month in which a season starts."
            ),
        ),
        migrations.AddField(
            model_name="sheet",
            name="first_target",
            field=models.PositiveSmallIntegerField(help_text="If the table played on past it.", null=True),
        ),
    ]
