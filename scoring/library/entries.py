"""The lines of "My games": each series, guest's game and contest that a library holds."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Literal, NamedTuple

from django.db.models import Max
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from scoring.common.names import in_text, unaccented
from scoring.common.tables import side_names
from scoring.common.wording.terms import listed, score_line
from scoring.contests.display.lines import ContestPage
from scoring.contests.queries import read_play
from scoring.models import Contest, Entrant, Opened, Sheet
from scoring.series.statistics.standings import group_name, standings_of
from scoring.sheets.evenings import time_of
from scoring.sheets.match import Ruling
from scoring.sheets.summary import Summary
from scoring.sheets.tally import Tally

Kind = Literal["series", "sheet", "contest"]


class Line(NamedTuple):
    name: str
    about: str
    score: str = ""


@dataclass
class Entry:
    """What is cheap to know of thousands. Only `line` reads more."""

    kind: Kind
    pk: int
    key: str
    can_change: bool
    title: str
    played: datetime

    @property
    def route(self) -> str:
        return "own-series" if self.kind == "series" else self.kind

    def line(self) -> Line:
        return {"series": _series_line, "sheet": _game_line, "contest": contest_line}[self.kind](self.pk)


def _sides(sheet: Sheet) -> str:
    return " – ".join(map(in_text, side_names(sheet.seating, sheet.players)))


def _game_line(pk: int) -> Line:
    sheet = Sheet.objects.select_related("match").get(pk=pk)
    summary = Summary.read(sheet.summary)
    result = Ruling.of_game(sheet.match, summary.totals) or summary
    about = _("A contest’s match") if sheet.match else _("A shared game")
    return Line(_sides(sheet), about, score_line(result.totals))


def _series_line(pk: int) -> Line:
    sheets = Sheet.objects.filter(series=pk)
    latest, games = sheets.select_related("series").latest("pk"), sheets.in_use().count() or 1
    title, about = (
        latest.series.title,
        ngettext("%(count)s game", "%(count)s games", games) % {"count": games},
    )
    if not sheets.exclude(lineup=latest.lineup).exists():
        wins = [side.won for side in Tally(latest).all_time]
        return Line(title or _sides(latest), about, score_line(wins) if any(wins) else "")
    standings = standings_of(pk)
    players = ngettext("%(num)d player", "%(num)d players", len(standings.players))
    return Line(title or group_name(standings), f"{players % {'num': len(standings.players)}} · {about}")


def contest_line(pk: int) -> Line:
    contest = Contest.objects.get(pk=pk)
    page = ContestPage(contest, read_play(contest), contest.viewing_key)
    winners = [in_text(entrant.name) for entrant in dict(page.podium).get(1, [])]
    return Line(page.title, _("Won by %(names)s") % {"names": listed(winners)} if winners else page.progress)


def entries_of(library: str) -> list[Entry]:
    """The last played first. A guest's game tells nothing of its series, not even when that last changed."""
    rows = Opened.objects.live().filter(library=library).order_by("can_score")  # So the better key is kept.
    held = rows.exclude(series=None)
    games = Sheet.objects.filter(series__in=held.values("series"))
    last_played = dict(games.values_list("series").annotate(Max("played_until")))

    series, others = {}, {}
    for row in held.values("key", "can_score", "series", "series__title", "series__changed_at"):
        pk, title = row["series"], row["series__title"]
        played = time_of(last_played[pk]) if last_played.get(pk) else row["series__changed_at"]
        series[pk] = Entry("series", pk, row["key"], row["can_score"], title, played)
    of_a_game = ("sheet", "sheet__series", "sheet__played_until", "opened_at")
    for row in rows.exclude(sheet=None).values("key", "can_score", *of_a_game):
        whole = series.get(row["sheet__series"])
        if not whole or row["can_score"] > whole.can_change:
            played = time_of(row["sheet__played_until"]) if row["sheet__played_until"] else row["opened_at"]
            others["sheet", row["sheet"]] = Entry(
                "sheet", row["sheet"], row["key"], row["can_score"], "", played
            )
    of_a_contest = ("contest", "contest__title", "contest__changed_at")
    for row in rows.exclude(contest=None).values("key", "can_score", *of_a_contest):
        pk, title, played = row["contest"], row["contest__title"], row["contest__changed_at"]
        others["contest", pk] = Entry("contest", pk, row["key"], row["can_score"], title, played)
    return sorted([*series.values(), *others.values()], key=lambda each: (each.played, each.pk), reverse=True)


def matching(entries: Sequence[Entry], find: str) -> list[Entry]:
    """Those that have every word of `find` in their title or names."""

    def pks(kind: Kind) -> list[int]:
        return [entry.pk for entry in entries if entry.kind == kind]

    names: dict[tuple[Kind, int], set[str]] = defaultdict(set)
    for pk, players in (
        Sheet.objects.filter(series__in=pks("series")).values_list("series", "players").distinct()
    ):
        names["series", pk].update(players)
    for pk, players in Sheet.objects.filter(pk__in=pks("sheet")).values_list("pk", "players"):
        names["sheet", pk].update(players)
    for pk, name in Entrant.objects.filter(contest__in=pks("contest"), removed=False).values_list(
        "contest", "name"
    ):
        names["contest", pk].add(name)
    words = unaccented(find).split()

    def has_every_word(entry: Entry) -> bool:
        text = " ".join(unaccented(name) for name in (entry.title, *names[entry.kind, entry.pk]) if name)
        return all(word in text for word in words)

    return list(filter(has_every_word, entries))
