import gzip

import brotli
import pytest
from django.contrib.staticfiles.storage import staticfiles_storage
from django.core.management import call_command

PART = f"export const words = '{'scopa ' * 50}';\n"


@pytest.fixture
def collected(settings, tmp_path):
    page = 'import { words } from "../core/words.js";\nshow(words);\n'
    for name, text in {"pages/home.js": page, "core/words.js": PART}.items():
        path = tmp_path / "source/scoring/js" / name
        path.parent.mkdir(parents=True)
        path.write_text(text)
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    settings.STATICFILES_DIRS = [tmp_path / "source"]
    settings.STATIC_ROOT = tmp_path / "static"
    call_command("collectstatic", verbosity=0, interactive=False)
    return tmp_path / "static"


def test_an_entry_is_joined_shrunk_and_compressed_both_ways(collected):
    name = staticfiles_storage.stored_name("scoring/js/pages/home.js")
    script = (collected / name).read_bytes()
    assert script.decode() == f"let A='{'scopa ' * 50}';show(A);"
    assert brotli.decompress((collected / f"{name}.br").read_bytes()) == script
    assert gzip.decompress((collected / f"{name}.gz").read_bytes()) == script


def test_a_part_is_only_copied_and_no_page_can_name_it(collected):
    assert [path.read_text() for path in (collected / "scoring/js/core").iterdir()] == [PART]
    with pytest.raises(ValueError, match="manifest"):
        staticfiles_storage.stored_name("scoring/js/core/words.js")
