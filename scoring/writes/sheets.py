"""Making a sheet, and changing how it is set up."""

from contextlib import nullcontext
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from scoring.game import Game
from scoring.models import Creation, Series, Sheet
from scoring.refusals import Refusal
from scoring.series.summary import summarise

from .lock import nothing_to_write, writing
from .players import within_name_limit


def count_creation(client: str) -> None:
    """Refuse a client that has made too many sheets this hour."""
    if not settings.SHEETS_PER_HOUR:
        return
    Creation.objects.filter(at__lt=timezone.now() - timedelta(hours=1)).delete()
    hashed = salted_hmac("client address", client, algorithm="sha256").hexdigest()[:40]
    if Creation.objects.filter(client=hashed).count() >= settings.SHEETS_PER_HOUR:
        raise Refusal("too-many-sheets")
    Creation.objects.create(client=hashed)


def create_sheet(sheet: Sheet, client: str) -> Sheet:
    """Store a new sheet, as the first of its series."""
    with transaction.atomic():
        count_creation(client)
        sheet.series = Series.objects.create()
        summarise(Game(sheet, True, [])).save()
    return sheet


def _forget_overtaken_call(game: Game) -> None:
    """Once the score has decided a game, an earlier call must not come back when the table plays on."""
    if game.standing.winner and not game.standing.called:
        game.sheet.called_winner = None


def change_sheet(key: str, names: dict[int, str] | None = None, **columns: Any) -> Sheet:
    """Set some of a sheet's columns, and the names of some of its seats."""
    with writing(key, in_a_match=not names and columns.keys() == {"first_dealer"}) as game:
        sheet = game.sheet
        if columns.get("target", 0) > sheet.target:
            _forget_overtaken_call(game)
        sheet.players = [(names or {}).get(seat, name) for seat, name in enumerate(sheet.players, 1)]
        for column, value in columns.items():
            setattr(sheet, column, value)
        with within_name_limit(sheet.series_id) if names else nullcontext():
            sheet.save()
        return sheet


def raise_target(key: str, target: int) -> None:
    """Never lower it: this may have waited on a phone while the table played further."""
    with writing(key) as game:
        if target > game.sheet.target:
            _forget_overtaken_call(game)
            game.sheet.target = target
            game.sheet.save(update_fields=["target", "called_winner"])
        else:
            nothing_to_write()


def end_game(key: str, winner: int | None, hand_begun: bool = False) -> None:
    """Name the winner now, or take that back."""
    with writing(key) as game:
        if winner and game.standing.winner and not game.standing.called:
            raise Refusal("game-over", _("The game has been won meanwhile: there is no need to end it."))
        game.sheet.called_winner, game.sheet.hand_begun = winner, bool(winner) and hand_begun
        game.sheet.save(update_fields=["called_winner", "hand_begun"])
