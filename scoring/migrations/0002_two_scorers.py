import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Start",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                (
                    "digest",
                    models.CharField(
                        help_text="The SHA-256 of its first scoring key.", max_length=64, unique=True
                    ),
                ),
                ("at", models.DateTimeField(db_index=True, default=django.utils.timezone.now)),
            ],
        ),
        migrations.AddField(
            model_name="hand",
            name="entered_at",
            field=models.DateTimeField(help_text="When Save was tapped, if that is known.", null=True),
        ),
        migrations.AddField(
            model_name="hand",
            name="other_scopas",
            field=models.TextField(default="[]", help_text="Pairs of a side and a total that it may have."),
        ),
        migrations.AddField(
            model_name="hand",
            name="scorers",
            field=models.TextField(blank=True, help_text="The phones that entered it, separated by spaces."),
        ),
        migrations.AddField(
            model_name="hand",
            name="settled_sides",
            field=models.TextField(default="[]", help_text="Those whose scopas the table was asked for."),
        ),
        migrations.AlterField(
            model_name="tap",
            name="device",
            field=models.CharField(blank=True, max_length=64),
        ),
        migrations.AlterField(
            model_name="tap",
            name="state",
            field=models.CharField(
                choices=[
                    ("open", "counts in the hand being played"),
                    ("counted", "is in its saved hand"),
                    ("doubted", "is in its saved hand, and may be its twin over again"),
                    ("late", "came after its hand was saved"),
                    ("late-minus", "was taken back after its hand was saved"),
                    ("closed", "was taken back or dismissed"),
                    ("settled", "gave way to an answer in totals"),
                ],
                max_length=10,
            ),
        ),
        migrations.AlterField(
            model_name="tap",
            name="twin",
            field=models.CharField(
                blank=True,
                help_text="A tap that may be this same scopa; or itself, if it may not be of this hand.",
                max_length=64,
            ),
        ),
        migrations.AlterField(
            model_name="tap",
            name="uid",
            field=models.CharField(max_length=64),
        ),
    ]
