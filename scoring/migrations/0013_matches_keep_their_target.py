"""A stored match takes its contest's target, and a begun contest the number of rounds that it was playing."""

from math import ceil
from typing import Any

from django.db import migrations
from django.db.models import Count, Q


def carry_over(apps: Any, schema_editor: Any) -> None:
    contests = apps.get_model("scoring", "Contest").objects.using(schema_editor.connection.alias)
    for contest in contests.filter(round__gt=0).annotate(
        size=Count("entrants", filter=Q(entrants__removed=False))
    ):
        contest.matches.update(target=contest.target)
        # Too many rounds for the list used to be cut down on reading.
        contests.filter(pk=contest.pk).update(rounds=min(contest.rounds, ceil(contest.size / 2)))


class Migration(migrations.Migration):
    dependencies = [("scoring", "0012_contests_as_clubs_run_them")]

    operations = [migrations.RunPython(carry_over, migrations.RunPython.noop)]
