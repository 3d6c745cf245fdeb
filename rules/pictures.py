"""The pictures that a text may ask for with `[picture: name]`."""

from collections.abc import Callable, Collection, Sequence
from functools import partial
from typing import Any

from django.template.loader import render_to_string

from scoring.common.wording.games import GAME_WORDS
from scoring.common.wording.terms import SUIT_NAMES
from scoring.engine import GAMES, LISTED, HouseRules, Point, deciding_figures, standing
from scoring.engine.cards import COURT, KING, PRIMIERA_SCALE, SUITS, Card, best_card, primiera_points

from . import examples
from .drawing import FIRST_COURT, drawn, spoken

Picture = tuple[str, dict[str, Any]]
"""A template in templates/rules/pictures/, and what it shows."""

MEMO_TURNS = ("single", "capture", "scopa", "escoba", "escoba_stays", "escoba_sweep")


def _row(cards: Sequence[Card], marked: Collection[Card] = (), game: str = "scopa") -> dict[str, Any]:
    return {"cards": [drawn(card, card in marked, game) for card in cards], "spoken": spoken(cards, game)}


def _labelled(cards: Sequence[Card], labels: Sequence[object], game: str) -> list[dict[str, Any]]:
    return [{**_row([card], game=game), "label": label} for card, label in zip(cards, labels, strict=True)]


def _values(game: str) -> Picture:
    coins = [card for card in examples.DECK if card.suit == "coins"]
    return "values", {
        "cells": _labelled(coins, [card.value for card in coins], game),
        "suits": () if game == "chkobba" else SUIT_NAMES.items(),
    }


def _court_values(game: str) -> Picture:
    cards = [Card(value, "swords") for value in (1, *range(FIRST_COURT, KING + 1))]
    return "court_values", {"cells": _labelled(cards, [f"= {card.value}" for card in cards], game)}


def _scale(game: str) -> Picture:
    cards = [Card(KING if best == COURT else int(best), "cups") for best in PRIMIERA_SCALE]
    return "scale", {"cells": _labelled(cards, list(PRIMIERA_SCALE.values()), game)}


def _turn(name: str, template: str, game: str) -> Picture:
    turn = examples.TURNS[name]
    game = turn.game if turn.game in GAME_WORDS.keys() - {"scopa"} else game
    choices = [
        {**_row(turn.table, taken, game), "taken": spoken(taken, game)} for taken in turn.captures or [()]
    ]
    return template, {"played": _row([turn.played], game=game), "choices": choices, "game": game}


def _primiera(game: str) -> Picture:
    result = examples.PRIMIERA
    sides = [
        {
            "cells": _labelled(cards, [primiera_points(best_card(cards, card.suit)) for card in cards], game),
            "total": total,
            "wins": side == result.awards["primiera"],
        }
        for side, (cards, total) in enumerate(
            zip(examples.PRIMIERA_CARDS, result.primiera_totals or (), strict=True), 1
        )
    ]
    return "primiera", {"sides": sides}


def _point_name(point: Point, game: str) -> str:
    name = str(GAME_WORDS[game].points[point.field].name)
    return f"{name} ({' / '.join(str(value) for _field, value in point.ranks)})" if point.ranks[1:] else name


def _counted(hand: examples.WorkedHand, point: Point) -> list[str]:
    """What each side counted for a point: "23", or its sevens and sixes as "2 / 3"."""
    ranks = [hand.entry.counts(field) for field, _value in point.ranks]
    by_side = zip(*ranks or [deciding_figures(hand.entry, hand.rules, point)], strict=True)
    return [" / ".join(str(count) for count in counts if count is not None) for counts in by_side]


def _pile(pile: Sequence[Card], rules: HouseRules) -> list[dict[str, Any]]:
    """A row for each suit, with its best card marked. Where sevens decide, only the cards that count."""
    if values := [value for point in rules.points for _field, value in point.ranks]:
        return [_row([card for value in values for card in pile if card.value == value])]
    suits = ([card for card in pile if card.suit == suit] for suit in SUITS)
    return [
        _row(cards, [card for card in cards if card.value == best_card(cards, card.suit)]) for cards in suits
    ]


def _hand(name: str, game: str) -> Picture:
    hand = examples.HANDS[name]
    rules, result = hand.rules, hand.result
    rows = [
        (_point_name(point, rules.game), list(zip(_counted(hand, point), result.taken(point), strict=True)))
        for listed in LISTED
        if (point := rules.point(listed.field)) and point.field in {*result.awards, *result.tallies}
    ]
    piles = [_pile(pile, rules) for pile in hand.piles]
    return "hand", {"piles": piles, "rows": rows, "points": result.points, "game": rules.game}


def _endings(game: str) -> Picture:
    target = GAMES[game]
    scores = [[total + target - examples.TARGET for total in totals] for totals in examples.ENDINGS]
    games = [(totals, standing([totals], len(totals), target).winner) for totals in scores]
    return "endings", {"games": games}


# Each takes the game whose rules it is for.
PICTURES: dict[str, Callable[[str], Picture]] = {
    "values": _values,
    "scale": _scale,
    "primiera": _primiera,
    "endings": _endings,
    **{name: partial(_turn, name, "turn") for name in examples.TURNS},
    **{name: partial(_hand, name) for name in examples.HANDS},
    "memo_values": _court_values,
    "memo_scale": lambda game: ("scale_in_figures", {"scale": PRIMIERA_SCALE}),
    **{f"memo_{name}": partial(_turn, name, "small_turn") for name in MEMO_TURNS},
}


def picture(name: str, game: str = "scopa") -> str:
    template, context = PICTURES[name](game)
    return render_to_string(f"rules/pictures/{template}.html", {"game": game} | context)
