from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from marquoir.backups import restore


class Command(BaseCommand):
    help = "Load a file made by `marquoir backup` into an empty database, SQLite or PostgreSQL."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        self.stdout.write(f"Sheets restored from {file}: {restore(file)}")
