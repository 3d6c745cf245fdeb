from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from marquoir.server.address import todays_origin
from marquoir.server.prepare import require_database
from scoring.common.links import keyed_url
from scoring.common.names import player_id
from scoring.models import Contest, Entrant, Series, Sheet

NAMES_SHOWN = 8


def _with_names() -> Iterator[tuple[Series | Contest, str, Iterable[str]]]:
    """Each series and contest, with the path of its own link and its players."""
    players: dict[int, dict[str, None]] = defaultdict(dict)
    for pk, names in (
        Sheet.objects.filter(match=None).order_by("pk").values_list("series", "players").iterator()
    ):
        players[pk] |= dict.fromkeys(filter(None, names))
    for series in Series.objects.filter(deleted_at=None).order_by("changed_at").iterator():
        if series.pk in players:
            yield series, keyed_url("own-series", series.scoring_key), players[series.pk]
    for contest in Contest.objects.filter(deleted_at=None).order_by("changed_at"):
        entrants = Entrant.objects.filter(contest=contest, removed=False).order_by("pk")
        yield contest, keyed_url("contest", contest.organiser_key), entrants.values_list("name", flat=True)


class Command(BaseCommand):
    help = "List the series and contests with their own links. Whoever has such a link can change everything."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("text", nargs="*", help="part of a title or of a name")

    def handle(self, *args: Any, text: list[str], **options: Any) -> None:
        require_database()
        origin, wanted, found = todays_origin(), player_id(" ".join(text)) if text else "", False
        for each, path, (*names,) in _with_names():
            if any(wanted in player_id(name) for name in (each.title, *names)):
                shown = ", ".join(names[:NAMES_SHOWN]) + ("…" if len(names) > NAMES_SHOWN else "")
                label = ": ".join(filter(None, (each.title, shown)))
                self.stdout.write(
                    f"{each.changed_at:%Y-%m-%d}  {each._meta.model_name:7}  {origin}{path}  {label}"
                )
                found = True
        if not found:
            self.stderr.write("No series or contest was found.")
