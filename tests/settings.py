"""The real settings, pointed at a scratch folder. DATABASE_URL alone is kept, to choose the database."""

import atexit
import os
import shutil
import tempfile

for name in [name for name in os.environ if name.startswith("MARQUOIR_")]:
    del os.environ[name]
os.environ["MARQUOIR_DATA_DIR"] = tempfile.mkdtemp(prefix="marquoir-tests-")
atexit.register(shutil.rmtree, os.environ["MARQUOIR_DATA_DIR"], ignore_errors=True)

from marquoir.settings import *  # noqa: E402, F403

# pytest-django knows SQLite only by the name of Django's own backend.
if "sqlite" in DATABASES["default"]["ENGINE"]:  # noqa: F405
    DATABASES["default"]["TEST"] = {"NAME": ":memory:"}  # noqa: F405
