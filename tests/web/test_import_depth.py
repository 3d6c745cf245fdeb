import json

import pytest

from scoring.files.json_text import MAX_DEPTH, not_an_export, read_object
from scoring.refusals import Refusal


def nested(depth):
    return b'{"format": ' + b"[" * (depth - 1) + b"]" * (depth - 1) + b"}"


@pytest.mark.parametrize(
    "content",
    [nested(MAX_DEPTH + 1), nested(100_000), b'{"a":' * 200, b'{"a":[%s{}]}' % (b"{}," * 400_000)],
    ids=["just", "far", "unclosed", "too many objects"],
)
def test_too_deep_a_file_is_refused_on_any_python(content):
    with pytest.raises(Refusal) as refused:
        read_object(content)
    assert refused.value.message == not_an_export().message


def test_only_the_objects_own_brackets_count():
    assert "format" in read_object(nested(MAX_DEPTH) + b" and then " + b"[" * 200)
    document = {"a": "\\", "b": '"' + "[" * 200, "c": [[]] * 200}
    assert read_object(json.dumps(document).encode()) == document
