from typing import Any

from django.core.management.base import BaseCommand

from marquoir import catalogs


class Command(BaseCommand):
    help = "Update the catalogs in locale/ from the source, compile them, and list what is left to translate."

    def handle(self, *args: Any, **options: Any) -> None:
        for language in catalogs.translated_languages():
            left = catalogs.untranslated(catalogs.update(language))
            self.stdout.write(f"{language}: {len(left)} to translate in {catalogs.catalog_path(language)}")
            for message in left:
                self.stdout.write(f"  {message}")
