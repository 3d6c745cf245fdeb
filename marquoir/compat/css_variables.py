"""Short names for CSS variables. Several stylesheets may serve one page, so all get the same ones."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import count
from string import ascii_lowercase

VARIABLE = re.compile(r"(?<![\w-])--[a-z][\w-]*")


def short_variables(stylesheets: Iterable[str]) -> dict[str, str]:
    """Only stylesheets may name a variable: no script or template is rewritten."""
    uses = Counter(name for text in stylesheets for name in VARIABLE.findall(text))
    short = (f"--{letter}{turn or ''}" for turn in count() for letter in ascii_lowercase)
    return dict(zip(sorted(uses, key=lambda name: (-uses[name], name)), short, strict=False))


def with_short_variables(stylesheet: str, short: dict[str, str]) -> str:
    return VARIABLE.sub(lambda found: short[found[0]], stylesheet)
