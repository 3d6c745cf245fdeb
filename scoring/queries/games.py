"""Reading games from the database.

Every request comes through here. The three reads of `open_game` take 0.5 ms written out and 7 ms through the
ORM, which takes longer to compose them than the database to answer. `open_sheet` begins every save.
"""

import json
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db.models import Sum
from django.db.models.functions import Length

from scoring.caches import MB, remembered
from scoring.engine import Entry, HouseRules
from scoring.game import Earlier, Game, InContest, InSeries, PendingTap, PlayedHand, Ruling, Scored
from scoring.models import Hand, Sheet, Tap
from scoring.refusals import Refusal
from scoring.times import in_utc

from .contests import has_finished
from .sql import instances, marks, rows

SHEET_OF_KEY = "SELECT * FROM scoring_sheet WHERE scoring_key = %s OR viewing_key = %s"
SHEET_IN_ITS_SERIES = """
    SELECT sheet.*, series.revision, series.title,
        series.scoring_key AS series_scoring_key, series.viewing_key AS series_viewing_key,
        latest.scoring_key AS latest_scoring_key, latest.viewing_key AS latest_viewing_key
    FROM scoring_sheet sheet
    JOIN scoring_series series ON series.id = sheet.series_id
    JOIN scoring_sheet latest ON latest.id = (
        SELECT MAX(id) FROM scoring_sheet WHERE series_id = sheet.series_id AND line = sheet.line)
    WHERE sheet.scoring_key = %s OR sheet.viewing_key = %s"""
HANDS = """
    SELECT sheet_id, serial, version, removed, entry, earlier, house_rules,
        other_scopas, settled_sides, entered_at, scorers
    FROM scoring_hand WHERE sheet_id IN ({sheets}) ORDER BY sheet_id, serial"""
PENDING_TAPS = """
    SELECT uid, serial, side, state, twin, device FROM scoring_tap
    WHERE sheet_id = %s AND state NOT IN (%s, %s) AND state <> 'settled' ORDER BY id"""
MATCH = """
    SELECT played.*, contest.round AS latest_round, contest.ended
    FROM scoring_match played JOIN scoring_contest contest ON contest.id = played.contest_id
    WHERE played.id = %s"""
BYTES_A_HAND = 3000
"""Once it is read and scored, without its earlier entries."""
BATCH = 100
BATCH_BYTES = 4 * MB


@remembered(5 * MB)
def _scored(sides: int, entry: str, earlier: str, house_rules: str) -> tuple[Scored, Iterable[Scored]]:
    rules = HouseRules.from_code(house_rules)
    now = Scored.of(Entry.from_fields(json.loads(entry), sides), rules)
    return now, () if earlier == "[]" else Earlier(earlier, sides, rules)


def _listed(text: str) -> list[Any]:
    """Nearly all are empty."""
    return [] if text == "[]" else json.loads(text)


def hands_of(sheets: Iterable[Sheet]) -> dict[int, list[PlayedHand]]:
    sides = {sheet.pk: sheet.seating.sides for sheet in sheets}
    hands = defaultdict(list)
    for row in rows(HANDS.format(sheets=marks(sides)), list(sides)):
        now, earlier = _scored(sides[row.sheet_id], row.entry, row.earlier, row.house_rules)
        hand = PlayedHand(
            serial=row.serial,
            version=row.version,
            removed=bool(row.removed),
            now=now,
            earlier=earlier,
            other_scopas=tuple(map(tuple, _listed(row.other_scopas))),
            settled_sides=tuple(_listed(row.settled_sides)),
            entered_at=in_utc(row.entered_at),
            scorers=row.scorers,
        )
        hands[row.sheet_id].append(hand)
    return hands


def open_sheet(key: str) -> Sheet:
    """The sheet alone, which is enough to read a form by."""
    found: list[Sheet] = instances(Sheet, SHEET_OF_KEY, [key, key])
    if found:
        return found[0]
    raise Refusal("no-sheet")


def _in_contest(game: Game, match: int) -> InContest:
    for row in rows(MATCH, [match]):
        is_past = row.round < row.latest_round or bool(row.ended)
        ruling = Ruling.of(row, game.standing.totals, game.sheet.target)
        # Only a won sheet needs the whole contest read: any other is closed already, or keeps it going.
        if game.standing.winner and not (is_past or ruling):
            is_past = has_finished(row.contest_id)
        return InContest(row.contest_id, row.round, row.table, ruling, is_past)
    raise Refusal("no-sheet")


def open_game(key: str) -> Game:
    """Three queries, however long the game and its series, and one more for a contest's match.

    The revision is read first. A write between the queries can then only make the rest newer than it, and
    that write's own event has the phone ask again.
    """
    sheet: Any = next(iter(instances(Sheet, SHEET_IN_ITS_SERIES, [key, key])), None)
    if not sheet:
        raise Refusal("no-sheet")
    game = Game(sheet, sheet.scoring_key == key, hands_of([sheet])[sheet.pk])
    latest = sheet.latest_scoring_key if game.can_score else sheet.latest_viewing_key
    game.in_series = InSeries(
        title=sheet.title,
        latest_key="" if latest == key else latest,
        key=sheet.series_scoring_key if game.can_score else sheet.series_viewing_key,
        viewing_key=sheet.series_viewing_key,
    )
    if sheet.match_id:
        game.in_contest = _in_contest(game, sheet.match_id)
    done = (Tap.State.COUNTED.value, Tap.State.CLOSED.value)
    game.taps = [PendingTap(**row._asdict()) for row in rows(PENDING_TAPS, [sheet.pk, *done])]
    return game


def _batches(sheets: Sequence[Sheet]) -> Iterator[list[Sheet]]:
    for start in range(0, len(sheets), BATCH):
        some = {sheet.pk: sheet for sheet in sheets[start : start + BATCH]}
        by_sheet = Hand.objects.filter(sheet__in=list(some)).values_list("sheet")
        sizes = dict(by_sheet.annotate(size=Sum(Length("earlier") + BYTES_A_HAND)))
        batch: list[Sheet] = []
        held = 0
        for pk, sheet in some.items():
            if batch and held + sizes.get(pk, 0) > BATCH_BYTES:
                yield batch
                batch, held = [], 0
            batch.append(sheet)
            held += sizes.get(pk, 0)
        yield batch


def games_of(sheets: Sequence[Sheet], can_score: bool) -> Iterator[Game]:
    """With their hands but no taps, read a few at a time."""
    for batch in _batches(sheets):
        hands = hands_of(batch)
        yield from (Game(sheet, can_score, hands.pop(sheet.pk, [])) for sheet in batch)
