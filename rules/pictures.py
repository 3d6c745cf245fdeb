"""The pictures that a text may ask for with `[picture: name]`."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from django.template.loader import render_to_string
from django.utils.translation import gettext as _

from scoring.engine import (
    COURT,
    LISTED,
    PRIMIERA_SCALE,
    SUITS,
    Card,
    best_card,
    deciding_figures,
    primiera_points,
    standing,
)

from . import examples
from .drawing import drawn, spoken, suit_names

Picture = tuple[str, dict[str, Any]]
"""A template in templates/rules/pictures/, and what it shows."""

KING = 10


def _row(cards: Sequence[Card], marked: Collection[Card] = ()) -> dict[str, Any]:
    return {"cards": [drawn(card, card in marked) for card in cards], "spoken": spoken(cards)}


def _labelled(cards: Sequence[Card], labels: Sequence[object]) -> list[dict[str, Any]]:
    return [{**_row([card]), "label": label} for card, label in zip(cards, labels, strict=True)]


def _values() -> Picture:
    coins = [card for card in examples.DECK if card.suit == "coins"]
    return "values", {
        "cells": _labelled(coins, [card.value for card in coins]),
        "suits": suit_names().items(),
    }


def _scale() -> Picture:
    cards = [Card(KING if best == COURT else int(best), "cups") for best in PRIMIERA_SCALE]
    return "scale", {"cells": _labelled(cards, list(PRIMIERA_SCALE.values()))}


def _turn(name: str) -> Picture:
    turn = examples.TURNS[name]
    choices = [{**_row(turn.table, taken), "taken": spoken(taken)} for taken in turn.captures or [()]]
    return "turn", {"played": _row([turn.played]), "choices": choices}


def _primiera() -> Picture:
    result = examples.PRIMIERA
    sides = [
        {
            "cells": _labelled(cards, [primiera_points(best_card(cards, card.suit)) for card in cards]),
            "total": total,
            "wins": side == result.awards["primiera"],
        }
        for side, (cards, total) in enumerate(
            zip(examples.PRIMIERA_CARDS, result.primiera_totals or (), strict=True), 1
        )
    ]
    return "primiera", {"sides": sides}


def _hand() -> Picture:
    entry, result = examples.HAND, examples.HAND_SCORE
    piles = [
        [
            _row([card for card in pile if card.suit == suit], [Card(int(best), suit)])
            for suit, best in zip(SUITS, bests, strict=True)
            if best
        ]
        for pile, bests in zip(examples.PILES, entry.best, strict=True)
    ]
    # The names that are not here are Italian in every language.
    names = {"cards": _("Cards"), "denari": _("Denari"), "settebello": _("Settebello")}
    rows = []
    for point in LISTED:
        if point.field in result.awards or point.field in result.tallies:
            counted = deciding_figures(entry, examples.PLAIN, point)
            cells = zip(("" if each is None else each for each in counted), result.taken(point), strict=True)
            rows.append((names.get(point.field, point.field.replace("_", " ").capitalize()), list(cells)))
    return "hand", {"piles": piles, "rows": rows, "points": result.points}


def _endings() -> Picture:
    games = [(totals, standing([totals], len(totals), examples.TARGET).winner) for totals in examples.ENDINGS]
    return "endings", {"games": games}


PICTURES: dict[str, Callable[[], Picture]] = {
    "values": _values,
    "scale": _scale,
    "primiera": _primiera,
    "hand": _hand,
    "endings": _endings,
    **{name: partial(_turn, name) for name in examples.TURNS},
}


def picture(name: str) -> str:
    template, context = PICTURES[name]()
    return render_to_string(f"rules/pictures/{template}.html", context)
