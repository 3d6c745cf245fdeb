"""What users of each released format hold. Every later version must open it, so never edit these files."""

import json
from pathlib import Path

FORMATS = sorted((Path(__file__).parent.parent / "fixtures").glob("format-*"))


def read(folder, name):
    return json.loads((folder / name).read_text(encoding="utf-8"))


def within(now, then):
    """`now` without the fields that were added since `then`."""
    if isinstance(then, dict):
        return {name: within(now[name], value) for name, value in then.items()}
    if isinstance(then, list):
        return [within(*pair) for pair in zip(now, then, strict=True)]
    return now
