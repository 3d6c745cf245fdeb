from typing import Any

from django.core.management.base import BaseCommand

from marquoir.server.prepare import require_database
from scoring.models import Series, Sheet
from scoring.sheets.actions.rebuild import rebuild


class Command(BaseCommand):
    help = "Derive every summary and standing afresh from the hands. The server may be running."

    def handle(self, *args: Any, **options: Any) -> None:
        require_database()
        rebuild(Sheet.objects.all())
        self.stdout.write(f"Series derived afresh: {Series.objects.count()}")
