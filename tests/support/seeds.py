"""The seeded tests run a share of their cases, to be quick. With ALL_SEEDS=1, as in .ci/run, they run all."""

import os

ALL_SEEDS = os.environ.get("ALL_SEEDS") == "1"
"""A small share may miss a rare case or stray from a mean, so some checks are strict only with this."""
ONE_IN = 1 if ALL_SEEDS else 11


def share(count):
    """How many to make, of so many random cases."""
    return -(-count // ONE_IN)


def some(cases):
    return list(cases)[::ONE_IN]
