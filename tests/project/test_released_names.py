"""Every public name of the releases of formats 1 and 2 still works where it was, with the same arguments.

released_names.json maps each module's names, and their members, to their parameters: null for what is not
called. The list is closed: docs/formats.md says which other names are offered.
"""

import inspect
import json
from importlib import import_module
from pathlib import Path

import pytest

RELEASED = json.loads(Path(__file__).with_name("released_names.json").read_text(encoding="utf-8"))


def parameters(function):
    """As in a signature, with "=" after each that has a default, and "*" before the keyword-only ones."""
    signature = inspect.signature(function)
    bare = [
        each.replace(annotation=each.empty, default=each.empty if each.default is each.empty else ...)
        for each in signature.parameters.values()
    ]
    written = str(inspect.Signature(bare))[1:-1].replace("Ellipsis", "")
    return written.split(", ") if written else []


def still_takes(then, now):
    """Old parameters keep their order and their defaults. New ones are optional, and come after them."""

    def split(written):
        star = next((place for place, each in enumerate(written) if each.startswith("*")), len(written))
        return written[:star], written[star:]

    (positional, named), (positional_now, named_now) = split(then), split(now)
    kept = len(positional_now) >= len(positional) and all(
        new in (old, f"{old}=") for old, new in zip(positional, positional_now, strict=False)
    )
    kept = kept and all(old == "*" or {old, f"{old}="} & {*now} for old in named)
    added = [each for each in (*positional_now[len(positional) :], *named_now) if each not in then]
    return kept and all(each.endswith("=") or each.startswith("*") for each in added)


def broken(module, names):
    for name, then in names.items():
        *owners, last = name.split(".")
        owner = getattr(module, owners[0], None) if owners else module
        if not (hasattr(owner, last) or last in getattr(owner, "__dataclass_fields__", ())):
            yield f"{name} is gone"
        elif then is not None and not still_takes(then, now := parameters(getattr(owner, last))):
            yield f"{name} took {then}, and now takes {now}"


@pytest.mark.parametrize("module", RELEASED)
def test_released_names_are_still_there(module):
    assert list(broken(import_module(module), RELEASED[module])) == []


@pytest.mark.parametrize(
    ("name", "then"),
    [
        ("vanished", None),
        ("Entry.vanished", None),
        ("check", ["entry"]),
        ("check", ["rules", "entry"]),
        ("check", ["entry", "rules="]),
        ("check", ["entry", "rules", "strict="]),
        ("check", ["entry", "rules", "*", "strict="]),
    ],
)
def test_a_break_would_be_found(name, then):
    assert list(broken(import_module("scoring.engine"), {name: then}))
