"""Hands that cannot have happened: the sheet's set-up, the entry, and the point and code of its refusal."""

from .hands import best, by_side, sweep

PICKED = sweep(1)
COUNTED = {"cards_1": 23, "denari_1": 6, "settebello": 1, "primiera": 1}
TO_WORK_OUT = {**COUNTED, "primiera": None}
THREE, SHORT, NAPOLA = {"table": "3"}, {"deck": 36}, {"napola": "on"}
KING = {"re_bello": "on"}
SEVENS, CHKOBBA, ESCOBA = {"by_sevens": "on"}, {"game": "chkobba"}, {"game": "escoba"}

_CASES = [
    ({}, {**COUNTED, "cards_2": 18}, "cards", "cards-sum"),
    ({}, {**COUNTED, "cards_2": 16}, "cards", "cards-sum"),
    (THREE, {**COUNTED, "cards_2": 18, "denari_2": 1}, "cards", "cards-sum"),
    (SHORT, {**COUNTED, "cards_2": 17}, "cards", "cards-sum"),
    ({}, {**COUNTED, "denari_2": 5}, "denari", "denari-sum"),
    (SHORT, {**COUNTED, "denari_2": 4}, "denari", "denari-sum"),
    ({}, {**COUNTED, "cards_1": 5}, "denari", "coins-over-cards"),
    ({}, {**COUNTED, "cards_1": 37}, "denari", "too-few-coins"),
    (SHORT, {**COUNTED, "cards_1": 34}, "denari", "too-few-coins"),
    ({}, {**COUNTED, "scopas_2": 9}, "scopas", "scopas-over-cards"),
    ({}, {**PICKED, **by_side("scopas", 11, 10)}, "scopas", "scopas-over-deck"),
    (SHORT, {**PICKED, **by_side("scopas", 10, 9)}, "scopas", "scopas-over-deck"),
    ({}, {**COUNTED, "denari_1": 10, "settebello": 2}, "settebello", "settebello-without-coins"),
    (KING, {**COUNTED, "denari_1": 10, "re_bello": 2}, "re_bello", "coins-needed"),
    (KING, {**COUNTED, "denari_1": 1, "re_bello": 1}, "re_bello", "coins-needed"),
    (NAPOLA, {**COUNTED, "napola": 2, "napola_run": 5}, "napola", "coins-needed"),
    (NAPOLA, {**COUNTED, "denari_1": 3, "napola": 1, "napola_run": 3}, "napola", "coins-needed"),
    (NAPOLA, {**PICKED, "settebello": 2, "napola": 1, "napola_run": 7}, "napola", "napola-needs-settebello"),
    (NAPOLA, {**PICKED, "napola": 1, "napola_run": 6}, "napola", "napola-stops-short"),
    (NAPOLA | KING, {**PICKED, "re_bello": 1, "napola": 1, "napola_run": 9}, "napola", "napola-stops-short"),
    (
        NAPOLA | KING,
        {**PICKED, "re_bello": 2, "napola": 1, "napola_run": 10},
        "napola",
        "napola-needs-re-bello",
    ),
    (
        NAPOLA,
        {**TO_WORK_OUT, **best("7 6 6 6", "A 7 7 7"), "napola": 1, "napola_run": 3},
        "napola",
        "napola-holds-best-coin",
    ),
    (NAPOLA, {**PICKED, "napola": 1}, "napola", "napola-run-missing"),
    (NAPOLA, {**PICKED, "napola_run": 4}, "napola", "napola-side-missing"),
    ({}, {**TO_WORK_OUT, **best("7 7 6 6", "5 7 7 7")}, "primiera", "best-twice"),
    ({}, {**TO_WORK_OUT, **best("7 6 6 6", "5 5 7 7")}, "primiera", "seven-missing"),
    (SHORT, {**TO_WORK_OUT, **best("7 2 6 6", "5 7 7 7")}, "primiera", "best-not-in-deck"),
    ({}, {**TO_WORK_OUT, **best("6 6 6 6", "7 7 7 7")}, "primiera", "best-coin-settebello"),
    (
        {},
        {**TO_WORK_OUT, "denari_1": 10, **best("7 6 6 6", "5 7 7 7")},
        "primiera",
        "best-coin-without-coins",
    ),
    ({}, {**TO_WORK_OUT, **best("7 6 6 6", "- 7 7 7")}, "primiera", "coins-without-best-coin"),
    ({}, {**COUNTED, "cards": 2}, "cards", "pick-contradicted"),
    ({}, {**COUNTED, "cards": "tie"}, "cards", "pick-contradicted"),
    ({}, {**COUNTED, "denari": 2}, "denari", "pick-contradicted"),
    (THREE, {**PICKED, "cards": 2, "cards_1": 21}, "cards", "pick-contradicted"),
    (SHORT, {**PICKED, "denari": "tie"}, "denari", "pick-contradicted"),
    ({}, {**COUNTED, **best("7 6 6 A", "5 7 7 7")}, "primiera", "pick-contradicted"),
    ({}, {**COUNTED, **best("7 7 7 7", ". . . ."), "primiera": 2}, "primiera", "pick-contradicted"),
    ({}, {**COUNTED, **best("7 7 7 7", ". . . ."), "primiera": "tie"}, "primiera", "pick-contradicted"),
    ({}, {**COUNTED, **best("7 6 6 A", "5 7 7 7"), "primiera": "tie"}, "primiera", "pick-contradicted"),
    (SHORT, {**PICKED, "napola": 1, "napola_run": 3}, "form", "napola-not-in-deck"),
    ({}, {**COUNTED, "denari_1": 10, "primiera": 2}, "primiera", "primiera-lacks-suit"),
    ({}, {**COUNTED, "cards_1": None}, "cards", "cards-missing"),
    (THREE, {**COUNTED, "denari_2": 1}, "cards", "cards-missing"),
    ({}, {**COUNTED, "denari_1": None}, "denari", "denari-missing"),
    ({}, {**COUNTED, "settebello": None}, "settebello", "settebello-missing"),
    ({}, TO_WORK_OUT, "primiera", "primiera-missing"),
    ({}, {**TO_WORK_OUT, **best("7 6 6 .", "5 7 7 .")}, "primiera", "best-missing"),
    (KING, COUNTED, "re_bello", "re-bello-missing"),
    (SEVENS, {**TO_WORK_OUT, **by_side("sevens", 3, 2)}, "primiera", "sevens-sum"),
    (ESCOBA, {**TO_WORK_OUT, **by_side("sevens", 2, 1)}, "primiera", "sevens-sum"),
    (CHKOBBA, {**TO_WORK_OUT, "sevens_1": 2, **by_side("sixes", 1, 1)}, "primiera", "sixes-sum"),
    (SEVENS, TO_WORK_OUT, "primiera", "sevens-missing"),
    (SEVENS | THREE, {**PICKED, "primiera": None, "sevens_1": 2}, "primiera", "sevens-missing"),
    (CHKOBBA, {**TO_WORK_OUT, "sevens_1": 2}, "primiera", "sixes-missing"),
    (ESCOBA, {**TO_WORK_OUT, "sevens_2": 4}, "primiera", "sevens-too-few"),
    (SEVENS | NAPOLA, {**PICKED, "napola": 1, "napola_run": 7, "sixes_1": 0}, "primiera", "sixes-too-few"),
    (ESCOBA, {**PICKED, "cards_1": 38, "sevens_1": 1, "primiera": 2}, "primiera", "sevens-too-many"),
    (CHKOBBA, {**TO_WORK_OUT, "denari_1": 10, "sevens_1": 2, "sixes_1": 0}, "primiera", "sixes-too-many"),
    (SEVENS, {**COUNTED, "sevens_1": 1}, "primiera", "pick-contradicted"),
    (ESCOBA, {**COUNTED, "sevens_1": 2}, "primiera", "pick-contradicted"),
    (CHKOBBA, {**COUNTED, "sevens_1": 2, "sixes_1": 2}, "primiera", "pick-contradicted"),
    (
        CHKOBBA,
        {**PICKED, "cards_1": 37, "sevens_1": 2, "sixes_1": 2, "primiera": "tie"},
        "primiera",
        "pick-contradicted",
    ),
    ({}, {"cards_1": 3, "denari": 2, **best("7 7 7 7", "6 6 6 6")}, "primiera", "best-over-cards"),
    (THREE, {**PICKED, "denari_1": 10, "primiera": 2}, "primiera", "primiera-lacks-suit"),
    ({}, {"points_1": 4, "settebello": 1}, "points", "points-alone"),
    ({}, {"points_1": 4, "extra_2": 1}, "points", "points-alone"),
    ({}, by_side("points", 0, 0), "points", "points-none"),
    ({}, {"points_1": 4, "scopas_2": 1}, "points", "points-under-scopas"),
    ({}, {**by_side("points", 20, 20), **by_side("scopas", 11, 10)}, "scopas", "scopas-over-deck"),
]
IMPOSSIBLE = [
    (setup, {name: value for name, value in fields.items() if value is not None}, point, code)
    for setup, fields, point, code in _CASES
]
