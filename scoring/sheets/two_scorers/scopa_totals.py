"""Answering "How many scopas did Anna make in hand 3?"."""

import json
import secrets

from django.db.models import Max, QuerySet

from scoring.models import ANSWERED, Hand, Tap
from scoring.sheets.actions.corrections import checked, drop_doubts, rewrite
from scoring.sheets.actions.lock import rollback, writing
from scoring.sheets.actions.quotas import open_left, require_open, require_pending, require_taps
from scoring.sheets.game import Game

from .scopas import ScopaQuestion, scopa_questions
from .tap_states import LATE, OPEN, apply_event


def answer_scopas(key: str, serial: int, side: int, stamp: str, total: int | None) -> None:
    """With no total, the late taps belong to the next hand. An outdated answer does nothing."""
    with writing(key, in_a_match=True) as game:
        asked = (each for each in scopa_questions(game) if (each.serial, each.side) == (serial, side))
        question = next(asked, None)
        taps = Tap.objects.filter(sheet=game.sheet, serial=serial, side=side)
        if not question or question.stamp != stamp:
            rollback()
        elif total is None:
            _pass_on(game, serial, _made_after(game, serial, taps) or list(taps.filter(state=LATE)), True)
        elif question.saved:
            _settle_saved(game, question, taps, total)
        else:
            _settle_open(game, question, taps, total)


def _settle_open(game: Game, question: ScopaQuestion, taps: QuerySet[Tap], total: int) -> None:
    """New taps replace those asked about, so a phone that has not seen them has missed the answer."""
    more = total - game.open_scopas[question.side - 1]
    require_open(game, more)
    require_pending(game, more)
    require_taps(game, total)
    shared = {"sheet": game.sheet, "serial": question.serial, "side": question.side, "device": ANSWERED}
    made_at = taps.filter(state=OPEN).aggregate(last=Max("made_at"))["last"]
    apply_event("total", taps.filter(state=OPEN))
    Tap.objects.bulk_create(
        Tap(uid=secrets.token_hex(8), state=OPEN, made_at=made_at, **shared) for _ in range(total)
    )


def _settle_saved(game: Game, question: ScopaQuestion, taps: QuerySet[Tap], total: int) -> None:
    hand = game.hand(question.serial)
    surplus = question.late - max(0, total - hand.now.entry.scopas[question.side - 1])
    rewrite(game, hand, checked(game, hand.now.entry.with_scopas({question.side: total}), hand.now.rules))
    settled = json.dumps(sorted({*hand.settled_sides, question.side}))
    drop_doubts(game, hand, [question.side], settled_sides=settled)
    _pass_on(game, hand.serial, _made_after(game, hand.serial, taps)[: max(0, surplus)], False)
    apply_event("total", taps)


def _made_after(game: Game, serial: int, taps: QuerySet[Tap]) -> list[Tap]:
    """The late taps that were made once the hand had been entered, latest first."""
    entered_at = Hand.objects.filter(sheet=game.sheet, serial=serial).values("entered_at")
    return list(taps.filter(state=LATE, made_at__gt=entered_at).order_by("-made_at"))


def _pass_on(game: Game, serial: int, taps: list[Tap], surely: bool) -> None:
    """These are not this hand's. The next one asks about them, unless they `surely` are its only ones."""
    moving = Tap.objects.filter(pk__in=[tap.pk for tap in taps])
    if following := game.saved_as(serial + 1):
        moving.update(serial=following.serial)
    elif taps and not game.standing.winner:
        if surely:
            require_open(game, len(taps))
        moving = moving.filter(pk__in=[tap.pk for tap in taps[: open_left(game)]])
        alone = surely and len({tap.device for tap in taps}) == 1
        alone = alone and all(tap.side != taps[0].side for tap in game.open_taps)
        apply_event("move", moving, serial=game.open_serial, twin="")
        if not alone:
            moving.put_hand_in_doubt()
