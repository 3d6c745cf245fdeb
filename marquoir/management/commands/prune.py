from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from marquoir.server.prepare import require_database
from scoring.library.prune import prune

CENTURY = 36_500


class Command(BaseCommand):
    help = "Delete the sheets that nobody has changed for some days. A series or a contest goes as a whole."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--days", type=int, required=True)
        parser.add_argument("--dry-run", action="store_true", help="count them, and delete nothing")

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not 0 <= days <= CENTURY:
            raise CommandError(f"--days takes a number from 0 to {CENTURY}, not {days}")
        require_database()
        sheets = prune(days, dry_run=dry_run)
        label = "Sheets that would be deleted" if dry_run else "Sheets deleted"
        self.stdout.write(f"{label}: {sheets}")
