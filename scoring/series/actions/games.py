"""What concerns a whole series: its next games, and undoing one."""

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _

from scoring.common.limits import MAX_GAMES
from scoring.common.names import player_ids
from scoring.common.refusals import Refusal
from scoring.common.tables import other_pairings
from scoring.common.times import moment
from scoring.models import Series, Sheet, SheetQuerySet
from scoring.sheets.actions.lock import rollback, writing
from scoring.sheets.actions.names import within_name_limit
from scoring.sheets.actions.starts import count_creation, note_undone
from scoring.sheets.game import Game
from scoring.sheets.summary import summarise


def require_room(games: int) -> None:
    """Refuse one more game in a series that has so many."""
    if games >= MAX_GAMES:
        message = _("This group has %(most)d games, and can hold no more. Start afresh with the same table.")
        raise Refusal("full", message % {"most": MAX_GAMES})


def games_of(series: int) -> SheetQuerySet:
    """A series' games, with those that wait in the bin."""
    return Sheet.objects.filter(series__in=[series, *Series.objects.filter(restores_to=series)])


def next_line(series: int) -> int:
    """A line that no game has. A game's link would open whatever came later in its own."""
    return int(games_of(series).aggregate(last=Max("line", default=0))["last"]) + 1


def _add_to_series(game: Game, sheet: Sheet, client: str) -> Sheet:
    require_room(game.games_in_series)
    if not sheet.match_id:  # A whole hall may share one address.
        count_creation(client)
    sheet.series_id, sheet.started_at = game.sheet.series_id, sheet.started_at or moment()
    summarise(Game(sheet, True, [])).save()
    return sheet


def _following(game: Game, players: list[str], **place: int) -> Sheet:
    """The table's next game. Whoever is next to deal does, in whichever seat."""
    sheet, dealer = game.sheet, game.dealer
    if players != sheet.players:
        dealer = players.index(sheet.players[dealer - 1]) + 1
    same = {name: getattr(sheet, name) for name in ("table", "house_rules", "match_id")}
    return Sheet(**same, **place, players=players, target=sheet.next_target, first_dealer=dealer)


def add_rematch(key: str, client: str) -> Sheet:
    """The next game at this table. The first request creates it, and later ones find it."""
    is_in_long_match = Sheet.objects.filter(scoring_key=key, match__best_of__gt=1).exists()
    with writing(key, in_a_match=is_in_long_match) as game:
        sheet, match = game.sheet, game.in_contest
        if game.in_series.latest_key:
            later = Sheet.objects.filter(series=sheet.series_id, line=sheet.line, pk__gt=sheet.pk)
            found = later.earliest("pk")
            rollback()
            return found
        if match and not match.needs_game:
            raise Refusal("not-next", _("This match needs no other game now."))
        return _add_to_series(game, _following(game, sheet.players, line=sheet.line), client)


def change_partners(key: str, pairing: int, client: str) -> Sheet:
    """The same four in other pairs. The first request creates that game, and later ones find it."""
    with writing(key) as game:
        sheet, pairings = game.sheet, other_pairings(game.sheet.seating, game.sheet.players)
        if not pairings:
            raise Refusal("invalid", _("Partners change only in a game of four named players in pairs."))
        players = pairings[pairing - 1]
        later = Sheet.objects.filter(series=sheet.series_id, comes_after=sheet.pk, winner=None)
        if found := next((each for each in later if each.players == players), None):
            rollback()
            return found
        new = _following(game, players, line=next_line(sheet.series_id), comes_after=sheet.pk)
        return _add_to_series(game, new, client)


def add_game(key: str, sheet: Sheet, client: str) -> Sheet:
    """Another game in this one's series. It is nobody's rematch, so it starts a line of its own."""
    with writing(key) as game:
        sheet.line = next_line(game.sheet.series_id)
        if game.standing.winner and set(player_ids(sheet.players)) & set(player_ids(game.sheet.players)):
            sheet.comes_after = game.sheet.pk
        with within_name_limit(game.sheet.series_id):
            return _add_to_series(game, sheet, client)


def game_before(sheet: Sheet) -> Sheet | None:
    """The game that this one followed at its table, if any."""
    others = Sheet.objects.filter(series=sheet.series_id).exclude(pk=sheet.pk).order_by("pk")
    before = others.filter(line=sheet.line, pk__lt=sheet.pk).last()
    return before or others.filter(pk=sheet.comes_after or 0).last()


def close_if_empty(series: int) -> None:
    """A series with no game goes into the bin, where its deleted games may still need it."""
    Series.objects.filter(pk=series, sheets=None).update(deleted_at=timezone.now())


def undo_game(key: str) -> Sheet | None:
    """Delete a game that was started by mistake. Returns the one to go back to, if there is one."""
    with writing(key) as game:
        if game.all_hands or game.open_taps or game.in_series.latest_key:
            raise Refusal("stale", _("This game is no longer empty, so it stays. Its options can delete it."))
        before = game_before(game.sheet)
        note_undone(game.sheet)
        game.sheet.delete()
        close_if_empty(game.sheet.series_id)
        return before
