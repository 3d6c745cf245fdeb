from datetime import timedelta

import pytest
from django.core.management import CommandError, call_command
from django.utils import timezone

from scoring.models import Series
from tests.support.hands import sweep
from tests.support.sheets import Sheet


def test_only_idle_series_are_pruned_and_not_in_a_dry_run(client, capsys):
    idle, old = Sheet.new(client), Sheet.new(client).play(sweep(1, 7))
    rematch = old.rematch()
    Series.objects.update(changed_at=timezone.now() - timedelta(days=31))
    rematch.save()

    call_command("prune", "--days=32")
    call_command("prune", "--days=30", "--dry-run")
    assert idle.get().status_code == 200
    call_command("prune", "--days=30")
    assert [sheet.get().status_code for sheet in (idle, old, rematch)] == [404, 200, 200]
    said = ["Sheets deleted: 0", "Sheets that would be deleted: 1", "Sheets deleted: 1"]
    assert capsys.readouterr().out.splitlines() == said


def test_a_negative_number_of_days_is_refused():
    with pytest.raises(CommandError, match="not -1"):
        call_command("prune", "--days=-1")
