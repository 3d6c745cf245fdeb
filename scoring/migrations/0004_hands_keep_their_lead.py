from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor

RULE = "win_by_two"
GAMES = ("chkobba", "escoba")


def with_rule(code: str, on: bool) -> str:
    """The rule comes after all the others, and before the game."""
    names = [name for name in code.split(",") if name not in ("plain", RULE)]
    rules = [name for name in names if name not in GAMES] + [RULE] * on
    return ",".join(rules + [name for name in names if name in GAMES]) or "plain"


def give_hands_their_sheets_rule(apps: Apps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Formats 1 and 2 judged every hand by the sheet's rule, so this keeps each game's winner."""
    hands = apps.get_model("scoring", "Hand").objects.using(schema_editor.connection.alias)
    by_two = models.Q(sheet__house_rules__contains=RULE)
    for code in list(hands.values_list("house_rules", flat=True).distinct()):
        on = RULE not in code
        hands.filter(by_two if on else ~by_two, house_rules=code).update(house_rules=with_rule(code, on))


class Migration(migrations.Migration):
    dependencies = [
        ("scoring", "0003_series_book"),
    ]

    operations = [
        migrations.AddField(
            model_name="hand",
            name="withdrawn",
            field=models.BooleanField(
                db_default=False, default=False, help_text="Removed by its phone, as unsent."
            ),
        ),
        migrations.RunPython(give_hands_their_sheets_rule, migrations.RunPython.noop),
    ]
