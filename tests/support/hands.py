"""Entries that many tests post."""

SUITS = ("coins", "cups", "swords", "batons")


def best(*sides):
    """Best cards as the rule book writes them: best("7 6 6 A", "5 7 C -"). A dot is left blank."""
    words = {"A": 1, "C": "court", "-": "none"}
    return {
        f"best_{side}_{suit}": words.get(card) or int(card)
        for side, cards in enumerate(sides, 1)
        for suit, card in zip(SUITS, cards.split(), strict=True)
        if card != "."
    }


def by_side(point, *counts):
    return {f"{point}_{side}": count for side, count in enumerate(counts, 1) if count is not None}


def sweep(side, scopas=0):
    """All four points to one side, picked rather than counted."""
    return {"cards": side, "denari": side, "settebello": side, "primiera": side, f"scopas_{side}": scopas}


def one_point(side):
    """The least that a hand can score."""
    return {"cards": "tie", "denari": "tie", "settebello": side, "primiera": "tie"}


REFERENCE = {"cards_1": 23, "denari_1": 6, "settebello": 1, "primiera": 2, "scopas_1": 1, "scopas_2": 2}
"""Scores 4–3."""

WORKED_OUT = {**REFERENCE, "primiera": "", **best("7 6 6 A", "5 7 7 7")}
