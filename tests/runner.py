import subprocess
import sys


class PytestRunner:
    """Has `manage.py test` run pytest, in a process of its own that loads the test settings."""

    def __init__(self, failfast=False, keyword=None, **options):
        self.flags = ["--exitfirst"] * failfast + [f"-k{keyword}"] * bool(keyword)

    @classmethod
    def add_arguments(cls, parser):
        parser.add_argument("-k", dest="keyword", help="only the tests whose names match")

    def run_tests(self, labels):
        """A label is a path, or a dotted name such as tests.sheets.test_start."""
        pytest = [sys.executable, "-m", "pytest", "--ds=tests.settings", "--pyargs"]
        return subprocess.call([*pytest, *self.flags, *labels])
