from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from marquoir.backups import back_up


class Command(BaseCommand):
    help = "Copy every sheet to a file, consistently, even while Marquoir is serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        self.stdout.write(f"Sheets copied to {file}: {back_up(file)}")
