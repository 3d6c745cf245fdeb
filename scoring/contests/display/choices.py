"""The formats that suit a list of entrants, each explained in that list's own figures."""

from typing import Any, NamedTuple

from scoring.contests.pairing.formats import ENTRANTS, rounds_in, usual_format
from scoring.contests.pairing.play import Format
from scoring.contests.wording import format_name, format_sentence


class Choice(NamedTuple):
    code: Format
    name: str
    sentence: str


def format_choices(entrants: int, chosen: str, rounds: int, target: int) -> dict[str, Any]:
    """The usual one comes first, and stands in for a choice that does not suit."""
    usual, choices = usual_format(entrants), []
    for format in sorted(Format, key=lambda each: each is not usual):
        if entrants in ENTRANTS[format]:
            length = rounds_in(format, entrants, rounds)
            sentence = format_sentence(format, entrants, length, target)
            choices.append(Choice(format, format_name(format, length), sentence))
    return {
        "formats": choices,
        "suggested": usual,
        "chosen_format": chosen if any(choice.code == chosen for choice in choices) else usual,
    }
