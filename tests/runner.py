import subprocess
import sys


class PytestRunner:
    """Has `manage.py test` run pytest, in a process of its own that loads the test settings."""

    def __init__(self, failfast=False, **options):
        self.flags = ["--exitfirst"] if failfast else []

    def run_tests(self, labels):
        return subprocess.call([sys.executable, "-m", "pytest", "--ds=tests.settings", *self.flags, *labels])
