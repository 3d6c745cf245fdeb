"""A point of a known kind needs only its description and its words. A copy of `scoring` is given some."""

import shutil
import subprocess
import sys

from django.conf import settings

from tests.support.server import clean_environment

DESCRIPTIONS = """
    Point("king_of_cups", Kind.HOLDER, "cups", KING, worth=2, rules=("re_bello",)),
    Point("swords", Kind.MOST, "swords", rules=("napola",)),
    Point("ladder", Kind.RUN, "swords", rules=("napola",)),
    Point("bonus", Kind.TALLY),
"""
WORDS = """
POINTS["king_of_cups"] = Term("King of cups", "king of cups", "king-of-cups")
POINTS["swords"] = Term("Swords", "swords", "swords")
POINTS["ladder"] = Term("Ladder", "ladder", "ladder")
POINTS["bonus"] = Term("Bonus", "bonus", "bonus")
QUESTIONS["king_of_cups"] = Asking("Who has the king of %(sign)s?", "Find the king", "Two points.")
QUESTIONS["swords"] = Asking("Who took the most %(sign)s?", "Count", "One point.", "How many?", "%(name)s?")
QUESTIONS["ladder"] = Asking("Who has the ladder?", "Count the ladder", "A point a card.", "How long?")
"""


def test_new_points_need_only_the_scheme_and_the_words(tmp_path):
    shutil.copytree(settings.BASE_DIR / "scoring", tmp_path / "scoring")
    scheme, words = tmp_path / "scoring/engine/scheme.py", tmp_path / "scoring/common/wording/terms.py"
    source = scheme.read_text(encoding="utf-8")
    end = source.index("\n)\n", source.index("SCHEME: Final = ("))
    scheme.write_text(source[:end] + DESCRIPTIONS + source[end:], encoding="utf-8")
    words.write_text(words.read_text(encoding="utf-8") + WORDS, encoding="utf-8")

    # Python looks in its working folder first, so it finds the copy.
    command = [sys.executable, "-m", "tests.engine.with_new_points"]
    environment = clean_environment(PYTHONPATH=settings.BASE_DIR, DJANGO_SETTINGS_MODULE="tests.settings")
    done = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
