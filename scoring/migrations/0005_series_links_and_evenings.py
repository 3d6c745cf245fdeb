from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

from scoring.keys import new_key

KEYS = ("scoring_key", "viewing_key")
BATCH = 2000


def give_each_series_its_keys(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    series = apps.get_model("scoring", "Series").objects.using(schema_editor.connection.alias)
    ids = list(series.values_list("pk", flat=True))
    for start in range(0, len(ids), BATCH):
        rows = [
            series.model(pk=pk, scoring_key=new_key(), viewing_key=new_key())
            for pk in ids[start : start + BATCH]
        ]
        series.bulk_create(rows, update_conflicts=True, unique_fields=["id"], update_fields=KEYS)


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0004_hands_keep_their_lead"),
    ]

    operations = [
        migrations.AddField(
            model_name="sheet",
            name="changed_in",
            field=models.PositiveBigIntegerField(default=0, help_text="The revision that last wrote to it."),
        ),
        migrations.AddField(
            model_name="series",
            name="evening",
            field=models.TextField(blank=True, help_text="Its latest evening, derived likewise."),
        ),
        migrations.AddField(
            model_name="series",
            name="derived_by",
            field=models.CharField(
                blank=True, help_text="The version that derived all these.", max_length=16
            ),
        ),
        *(migrations.AddField("series", key, models.CharField(max_length=22, null=True)) for key in KEYS),
        migrations.RunPython(give_each_series_its_keys, migrations.RunPython.noop),
        *(
            migrations.AlterField(
                "series", key, models.CharField(default=new_key, max_length=22, unique=True)
            )
            for key in KEYS
        ),
    ]
