"""Putting cases to the browser's pure core, and its entries to the engine."""

import atexit
from contextlib import ExitStack
from functools import cache
from pathlib import Path

from scoring.engine import Entry, check, check_new, score
from scoring.sheets.display.script_data import browser_scheme
from tests.support.node import talking_to


def as_text(fields):
    return {name: str(value) for name, value in fields.items()}


def case(sides, rules, fields=None, **more):
    """With `alone`, the primiera is the only point, as in the calculator."""
    return {"sides": sides, "rules": rules.code, "fields": as_text(fields or {}), **more}


@cache
def _core():
    """One process for all the tests, since Node is slow until it has compiled the core."""
    stack = ExitStack()
    atexit.register(stack.close)
    return stack.enter_context(talking_to(Path(__file__).with_name("ask-core.js")))


def ask(job, cases):
    """Each case with its result."""
    given = {"job": job, "scheme": browser_scheme(), "cases": cases}
    return list(zip(cases, _core()(given), strict=True))


def entry_of(fields, sides):
    typed = {name: int(text) if text.isdecimal() else text for name, text in fields.items() if text}
    return Entry.from_fields(typed, sides)


def refusals(fields, sides, rules, stored=False):
    return [problem.code for problem in (check if stored else check_new)(entry_of(fields, sides), rules)]


def scored(fields, sides, rules):
    return score(entry_of(fields, sides), rules)


def all_about(deal):
    """Every count, holder and best card of a deal."""
    return Entry.from_piles(deal.piles, deal.scopas, deal.rules).completed(deal.rules).to_fields()
