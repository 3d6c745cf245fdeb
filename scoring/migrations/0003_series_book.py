from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0002_two_scorers"),
    ]

    operations = [
        migrations.AddField(
            model_name="series",
            name="games",
            field=models.PositiveIntegerField(default=0, help_text="How many are in the standings."),
        ),
        migrations.AddField(
            model_name="series",
            name="played_at",
            field=models.DateTimeField(help_text="When a game was last started or a hand saved.", null=True),
        ),
        migrations.AddField(
            model_name="series",
            name="standings",
            field=models.TextField(default="{}", help_text="Derived from the games' summaries."),
        ),
        migrations.AddField(
            model_name="series",
            name="title",
            field=models.CharField(blank=True, max_length=60),
        ),
        migrations.AddField(
            model_name="sheet",
            name="comes_after",
            field=models.BigIntegerField(help_text="The game whose table took up this line-up.", null=True),
        ),
        migrations.AddField(
            model_name="sheet",
            name="hand_begun",
            field=models.BooleanField(default=False, help_text="Whether that end cut a hand short."),
        ),
        migrations.AddField(
            model_name="sheet",
            name="line",
            field=models.PositiveIntegerField(
                default=1, help_text="The next sheet of a line is this one's rematch."
            ),
        ),
        migrations.AddField(
            model_name="sheet",
            name="started_at",
            field=models.DateTimeField(null=True),
        ),
        migrations.AddField(
            model_name="sheet",
            name="summary",
            field=models.TextField(blank=True, help_text="Derived from the hands; blank until it has been."),
        ),
        migrations.AddIndex(
            model_name="sheet",
            index=models.Index(fields=["series", "line", "id"], name="sheets_of_a_line"),
        ),
        # The first format kept only when a series last changed, which its home page showed as last played.
        migrations.RunSQL("UPDATE scoring_series SET played_at = changed_at", migrations.RunSQL.noop),
    ]
