import pytest

from marquoir.bundles import bundle


@pytest.fixture
def joined(tmp_path):
    def join(**files):
        for name, text in files.items():
            (tmp_path / name).write_text(text)
        return bundle("js/page", {f"js/{name}": tmp_path / name for name in files})

    return join


def test_each_module_comes_once_after_those_that_it_imports(joined):
    text = joined(
        page='import { a } from "./left";\nimport "../js/right";\npage;\n',
        left='import { b } from "./right";\nleft;\n',
        right="right;\n",
    )
    assert text.split() == ["right;", "left;", "page;"]


@pytest.mark.parametrize(
    "page", ['import "./other";\nconst show = 1;\n', 'import { show as draw } from "./other";\n']
)
def test_modules_that_cannot_share_a_scope_are_refused(joined, page):
    with pytest.raises(ValueError, match="cannot be joined"):
        joined(page=page, other="export function show() {}\n")
