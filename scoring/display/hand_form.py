"""The fields of the hand form."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from django.utils.translation import get_language

from scoring.engine import NAPOLA_RUNS, HouseRules
from scoring.forms.hand import entry_field_names
from scoring.words import POINTS

from .calculator import BestCardGrid, Values
from .component import Component, Side, sides_of

CHIPS_A_ROW = 7


@dataclass(frozen=True)
class Chips(Component):
    """One-tap counts. Two sides each get the likely winning counts; more sides share one pad."""

    template = "scoring/parts/chips.html"

    point: str
    total: int
    sides: int

    @property
    def likely(self) -> range:
        rows = 2 if self.point == "cards" else 1
        if self.sides == 2:
            first = self.total // 2 + 1
            return range(first, first + 3 * rows - 1)
        many = CHIPS_A_ROW * rows - 1
        first = max(0, round(self.total / self.sides) - many // 2) if rows > 1 else 0
        return range(first, first + many)

    @property
    def tie(self) -> int | None:
        return self.total // 2 if self.total % 2 == 0 else None

    @property
    def others(self) -> list[int]:
        return [count for count in range(self.total + 1) if count not in self.likely]


@dataclass(frozen=True)
class HandFields(Component):
    template = "scoring/parts/hand_fields.html"
    size = "large"

    names: tuple[str, ...]
    rules: HouseRules
    values: Values
    errors: tuple[tuple[str, str], ...]

    @classmethod
    def of(
        cls,
        names: tuple[str, ...],
        rules: HouseRules,
        data: Mapping[str, object],
        errors: Mapping[str, Sequence[str]],
    ) -> Self:
        values = tuple((name, str(data[name])[:40]) for name in entry_field_names(len(names)) if name in data)
        return cls(names, rules, values, tuple((point, " ".join(texts)) for point, texts in errors.items()))

    @property
    def sides(self) -> list[Side]:
        return sides_of(self.names)

    def _point(self, point: str) -> dict[str, Any]:
        values = dict(self.values)
        return {
            "field": point,
            "term": POINTS[point],
            "error": dict(self.errors).get(point, ""),
            "picked": values.get(point, ""),
            "cells": [(side, values.get(f"{point}_{side.number}", "")) for side in self.sides],
        }

    @property
    def points(self) -> dict[str, dict[str, Any]]:
        return {point: self._point(point) for point in POINTS}

    @property
    def counts(self) -> list[dict[str, Any]]:
        return [
            {**self._point(point), "chips": Chips(point, total, len(self.names))}
            for point, total in (("cards", self.rules.deck), ("denari", self.rules.coins))
        ]

    @property
    def grid(self) -> BestCardGrid:
        return BestCardGrid.of(len(self.names), self.rules, self.values)

    @property
    def sums(self) -> list[tuple[Side, str]]:
        return [(side, "") for side in self.sides]

    @property
    def napola_runs(self) -> list[tuple[int, bool]]:
        return [(run, dict(self.values).get("napola_run") == str(run)) for run in NAPOLA_RUNS]


def form_signature(names: tuple[str, ...], rules: HouseRules) -> str:
    """Changes whenever a phone needs a new form rather than its old one emptied."""
    return hashlib.sha256(repr((names, rules.code, get_language())).encode()).hexdigest()[:8]
